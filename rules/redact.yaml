# What is masked in everything that Kenshu prints or keeps, in order.
# `hints` are lower-case texts of which every match holds one, and `run` is the length of its shortest word:
# a pattern is compiled only for a text that could match. `personal` entries are for `kenshu explain --case` alone.
# A pattern names one of the `parts` as <NAME>.
parts:
  # Between two words of a command, which may go on in the next line.
  GAP: '(?:[ \t]|[\\`][\r ]?\n|\\ ){1,80}'
  # More of the command whose program is group 2. It ends where that is named again, to keep the search linear.
  REST: '(?=\s)(?:(?![|;&] |(?<![\w.-])\2 )[^\n]|(?<=[\\`])\n|(?<=[\\`][\r ])\n){0,1000}?(?<=\s)'
  QUOTED: '(?:\\?"[^"\n]*"?|''[^''\n]*''?)'
  WORD: '(?![&|;]\s|&&|\$|REDACTED)(?:\\?"[^"\n]*"?|''[^''\n]*''?|(?:\\\S|[^\s`\\])+)'
  # A word that no sentence would have: with a digit, a symbol or a capital inside.
  ODD: '(?!REDACTED)(?=[!-''*-Z^_a-~]{0,60}?(?:[\d!#%&*+=@^]\w|\w[\d#%&+=@^$]|(?-i:[a-z][A-Z])))[!#%&*-_a-~][!#-&(-_a-~]{3,}'
redact:
  - match: '(?s)-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----.*?(?:-----END [A-Z ]*PRIVATE KEY[A-Z ]*-----|\Z)'
    hints: [private key]
    put: REDACTED
    catches: "-----BEGIN RSA PRIVATE KEY-----\nabc"
    leaves: '-----BEGIN CERTIFICATE-----'
  - match: '(?<=://)(?:[^/\s:]{0,100}:(?:[^/\s]{1,2000}|(?!\d{1,5}/)[^\s:@]{1,100})|[\w-]{20,200})@'
    hints: ['@']
    put: REDACTED@
    catches: postgres://app:hunter2@db/app
    leaves: http://localhost:3000/@me
  # A variable, a flag, a field of JSON or a parameter of an address, known by the end of its name.
  - match: '((?:(?i:secret|token|passw(?:or)?d|passphrase|(?:api|access|private|secret|account|master)[_-]?key|credentials?|[_-]pwd?|[?&](?:key|sig|signature)|[a-z][_.]pass(?= ?=|["''])|(?<!primary)(?<!foreign)(?<!sort)(?<!cache)_key(?==))|(?:[A-Z]_|\b)(?:KEY|PASS(?!=\d{1,5}\b))|[A-Z](?:(?<!BY)PASS|PWD|KEY)(?==)|[A-Z]_(?:PASS|PAT|AUTH|DSN)|;Pwd)(?:_\w{1,30})?(?:\\?["'']\]? {0,20}(?:=>|[=:](?!>)) {0,20}| {0,20}(?:=>|:=|[=:]) {0,20}(?=\\?["''])| {1,20}= |=(?:\\\r?\n)?))(?!\$|REDACTED)(?:<QUOTED>|[!#-%(-:<-_a-~]+|[^\s!-~]+)'
    hints: [secret, token, pass=, pass_, _pass, .pass, 'pass"', "pass'", 'pass =', "pass: '", 'pass: "', passw, passphrase, key, credential, pwd, _pw, -pw, sig, _pat, _auth, _dsn]
    put: '\1REDACTED'
    catches: API_TOKEN=abc123 ./deploy.sh
    leaves: pytest test_token.py::test_token --max_tokens=5
  # A flag or a setting with its value in the next word.
  - match: '(?i)((?:(?<![\w-])--?(?!-|no-|newkey)[\w.-]{0,40}?(?:(?<!by)pass(?:w(?:or)?d|phrase|in|out)?|pwd|token|secret|credentials?|(?<![a-z])auth|bearer|(?<!sort-)(?<!primary-)(?<!public-)key)|\bset [\w.:/-]{0,80}?(?:password|token|secret|_key))(?:=(?=[^$])|<GAP>(?!-)))<WORD>'
    hints: [-pass, _pass, passw, storepass, keypass, pwd, token, secret, credential, -auth, bearer, key]
    put: '\1REDACTED'
    catches: deploy --secret-key hunter2
    leaves: docker login --password-stdin --token-file a.txt --no-auth app
  # After a bare colon, which prose has too, the value must look like one.
  - match: '(?i)((?:secret|token|(?:api|access|private|secret)[_ -]?key|トークン|キー)[:：][ \t]{0,20}(?=[!-~]{0,60}\d)(?=[!-~]{8})|(?:passw(?:or)?d|passphrase|_pass|\w(?<!\bid)[_-](?:secret|token)|パスワード)[:：][ \t]{0,20}(?!pass(?:e[sd])?\b|failed|[a-z]+ [a-z]))(?![:$])[!#-&(-_a-~]{4,}'
    hints: ['secret:', 'token:', 'key:', 'password:', 'passwd:', 'passphrase:', '_pass:', ：, トークン, キー, パスワード]
    put: '\1REDACTED'
    catches: 'password: hunter2'
    leaves: 'token: 12 passed'
  # In a sentence, in SQL or in XML.
  - match: '(?i)((?:\b(?:pass(?:word|phrase|code)|secret|token|(?:api|access|secret|private) key)(?: (?:for|of) \S{1,40}(?: \S{1,40})?(?= is))?(?: is| was| to)?:? |\bidentified by |(?:パスワード|トークン|シークレット|(?:API|アクセス) ?キー) ?[はがをに]?、? ?))(?:<QUOTED>(?<=\S["''])|`(?:(?<=is `)|(?<=word `)|(?=[^`\n]{0,60}\d))[^`\n]{1,200}`|[「“][^」”\n]{1,200}[」”]|(?=[!-~]{6})<ODD>)|(<(?:password|secret|token|apikey)>)[^<\n]+'
    hints: ['password ', 'password>', passphrase, passcode, secret, token, ' key ', apikey>, identified by, パスワード, トークン, シークレット, キー]
    put: '\1\2REDACTED'
    catches: The password is hunter2
    leaves: The password reset flow works
  - match: '(?im)(\b(?:use|using|with|enter|try) (?:the |my |this )?pass(?:word|phrase) )(?!auth|field|form|from|hash|in\b|login|manager|policy|prompt|reset|below|above|you\b)[^\s`]{4,}?(?=[.,]?$|[.,] | (?:to|for|and|when|on) )'
    hints: [' password ', ' passphrase ']
    put: '\1REDACTED'
    catches: Use the password swordfish to log in
    leaves: Use the password manager for that
  # A header between quotes is masked whole, whatever its scheme.
  - match: '(?i)((?:["''](?:proxy-)?authorization: ?|authorization\\?["'']: ?\\?["''])(?:(?:bearer|basic|token) )?)(?!(?:\w+ )?\$)[^"''\\\n]+|(authorization: {0,20}(?:(?:bearer|basic|token|api-?key|key|bot|ssws|negotiate|ntlm) |(?:[\w-]+ )?(?=[\w.+/=~-]{0,80}[\d_=.-][\w=]))|\bbearer (?=[\w.+/=~-]{0,80}[\d_=.-][\w=])|x-(?:\w+-)?(?:api-key|auth-key): ?)[\w.+/=~:-]{4,}|(cookie: ?)\w+=[^"''`\n]*'
    hints: [authorization, 'bearer ', '-key:', 'cookie:']
    put: '\1\2\3REDACTED'
    catches: 'curl -H "Authorization: Bearer abc123def"'
    leaves: bearer authentication works
  # Short flags, which mean a secret only to certain programs.
  - match: '((?<![\w.-])(curl(?:\.exe)?)<REST>(?:-[sSLfkvigGIN#]{0,9}[uU](?:<GAP>)?|--(?:proxy-)?user(?:=|<GAP>)))<WORD>'
    hints: [curl]
    put: '\1REDACTED'
    catches: curl -su app:hunter2 localhost
    leaves: curl -s localhost | sort -u a
  - match: '((?<![\w.-])((?:mysql|mariadb)[\w-]{0,9}|7z)<REST>-p(?=\S))<WORD>'
    hints: [mysql, mariadb, '7z ']
    put: '\1REDACTED'
    catches: mysql -u app -phunter2 shop
    leaves: mysql --port 3306 -p shop
  - match: '((?<![\w.-])(sshpass|mongo[a-z]{0,9}|(?:docker|podman|registry|az|oc|cf) login)<REST>-p(?:<GAP>)?)<WORD>'
    hints: [sshpass, mongo, ' login ']
    put: '\1REDACTED'
    catches: docker login -u app -p hunter2
    leaves: docker run -p 80:80 app
  - match: '((?<![\w.-])(redis-cli|https?)<REST>-a<GAP>)<WORD>'
    hints: [redis-cli, 'http ', 'https ']
    put: '\1REDACTED'
    catches: redis-cli -a hunter2
    leaves: redis-cli ping; ls -a src
  - match: '((?<![\w.-])(sqlcmd|zip|unzip)<REST>-P<GAP>)<WORD>'
    hints: [sqlcmd, 'zip ']
    put: '\1REDACTED'
    catches: sqlcmd -U sa -P hunter2
    leaves: unzip -p a.zip
  - match: '((?<![\w.-])(ldap[a-z]{1,9}|secret set)<REST>(?:-w|-b(?! .?(?:dc|ou|cn)=)|--body)<GAP>)<WORD>'
    hints: [ldap, secret set]
    put: '\1REDACTED'
    catches: gh secret set TOKEN -b hunter2
    leaves: ldapsearch -W -b dc=example
  - match: '(\becho (?:-n )?)<WORD>(?= ?\|[^|\n]{0,200}(?:--password-stdin|--with-token|sudo -S))'
    hints: [--password-stdin, --with-token, sudo -s]
    put: '\1REDACTED'
    catches: echo hunter2 | docker login --password-stdin
    leaves: echo $TOKEN | docker login --password-stdin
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
