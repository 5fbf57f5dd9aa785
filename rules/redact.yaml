# What is masked in everything that Kenshu prints or keeps, in order.
# `hints` are lower-case texts of which every match holds one, and `run` is the length of its shortest word:
# a pattern is compiled only for a text that could match. `personal` entries are for `kenshu explain --case` alone.
redact:
  - match: '(?s)-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----.*?(?:-----END [A-Z ]*PRIVATE KEY[A-Z ]*-----|\Z)'
    hints: [private key]
    put: REDACTED
    catches: "-----BEGIN RSA PRIVATE KEY-----\nabc"
    leaves: '-----BEGIN CERTIFICATE-----'
  - match: '(?<=://)(?:[^/\s:@]{0,100}:[^/\s]{1,2000}|[\w-]{20,200})@'
    hints: ['@']
    put: REDACTED@
    catches: postgres://app:hunter2@db/app
    leaves: http://localhost:3000/@me
  # A variable, a flag, a field of JSON or a parameter of an address, known by the end of its name.
  - match: '((?:(?i:secret|token|passw(?:or)?d|passphrase|(?:api|access|private|secret)[_-]?key|credentials?|[_-]pwd|[?&](?:key|sig|signature)|[a-z]_pass(?==)|(?<!primary)(?<!foreign)(?<!sort)(?<!cache)_key(?==))|(?:[A-Z]_|\b)(?:KEY|PASS(?!=\d{1,5}\b))|[A-Z]_(?:PASS|PAT|AUTH|DSN))(?:_\w{1,30})?(?:\\?["''] ?[=:] ?| = |=)|--(?:[a-z]+-){0,2}(?:password|token|secret|api-key) (?!-))(?!\$|REDACTED)(?:\\?"[^"\n]*"?|''[^''\n]*''?|[!#-%(-:<-_a-~]+|[^\s!-~]+)'
    hints: [secret, token, pass=, pass_, 'pass"', 'pass =', passw, passphrase, key, credential, pwd, sig, _pat, _auth, _dsn]
    put: '\1REDACTED'
    catches: API_TOKEN=abc123 ./deploy.sh
    leaves: pytest test_token.py::test_token --max_tokens=5
  # After a bare colon, which prose has too, the value must look like one.
  - match: '(?i)((?:secret|token|(?:api|access|private|secret)[_ -]?key|トークン|キー)[:：] ?(?=[!-~]{0,60}\d)(?=[!-~]{8})|(?:passw(?:or)?d|パスワード)[:：] ?(?!pass(?:e[sd])?\b|failed|[a-z]+ [a-z]))(?![:$])[!#-&(-_a-~]{4,}'
    hints: ['secret:', 'token:', 'key:', 'password:', 'passwd:', トークン, キー, パスワード]
    put: '\1REDACTED'
    catches: 'password: hunter2'
    leaves: 'token: 12 passed'
  - match: '(?i)((?:authorization["'']?: ?["'']?(?:bearer |basic |token )?|\bbearer )(?=[\w.+/=~-]{0,80}[\d_=.-][\w=])|authorization: ?(?:bearer|basic|token) |x-api-key: ?)[\w.+/=~-]{4,}|(cookie: ?)\w+=[^"''`\n]*'
    hints: [authorization, 'bearer ', x-api-key, 'cookie:']
    put: '\1\2REDACTED'
    catches: 'curl -H "Authorization: Bearer abc123def"'
    leaves: bearer authentication works
  - match: '(\bcurl [^|;&\n]{0,300}?(?<= )(?:-u ?|--user[ =])|\b(?:mysql|mariadb)\w* [^|;&\n]{0,300}?(?<= )-p(?=\S)|\b(?:sshpass|docker login)[^|;&\n]{0,300}? -p ?|\bredis-cli[^|;&\n]{0,300}? -a )(?:"[^"\n]*"?|''[^''\n]*''?|[^\s`]+)'
    hints: ['curl ', mysql, mariadb, sshpass, docker login, redis-cli]
    put: '\1REDACTED'
    catches: mysql -u app -phunter2 shop
    leaves: mysql --port 3306 -p shop
  - match: '(?<![A-Za-z0-9_-])(?:[sr]k[-_]|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|npm_|pypi-|hf_|AKIA|ASIA|AIza|eyJ)(?=[a-z_.-]{0,60}[A-Z0-9]|[a-z]{20})[A-Za-z0-9_.-]{11,}[A-Za-z0-9_-]|hooks\.slack\.com/[\w/]+|discord\.com/api/webhooks/[\w/-]+'
    hints: [sk-, sk_, rk-, rk_, ghp_, gho_, ghu_, ghs_, ghr_, github_pat_, glpat-, xox, npm_, pypi-, hf_, akia, asia, aiza, eyj, hooks.slack, /webhooks/]
    put: REDACTED
    catches: ghp_0123456789abcdefghij
    leaves: task-runner-configuration npm_config_registry
  - match: '(?<![A-Za-z0-9_+/])(?=[A-Za-z0-9+]{0,200}[A-Z])(?=[A-Za-z0-9+]{0,200}[a-z])(?=(?:[A-Za-z+]{0,200}\d){3})[A-Za-z0-9+]{32,}'
    run: 32
    put: REDACTED
    catches: wJalrXUtnFEMI7K7MDENG9bPxRfiCYEXAMPLEKEY
    leaves: 5e0c2d9a41b7f3086c15de92ab04f7c3d8e61b2a
  - match: '(?<![\w.+-])(?!git@)[\w.+-]{1,64}@[A-Za-z][\w-]*\.[A-Za-z][\w.-]*'
    personal: true
    put: user@example.com
    catches: dev@corp.example
    leaves: react@18.2.0
  - match: '(?:/home/|/Users/|-home-|-Users-|[A-Za-z]:\\+Users\\+)[^/\\\s-]+|/root\b'
    personal: true
    put: '~'
    catches: /Users/dev/app
    leaves: /usr/local/bin
