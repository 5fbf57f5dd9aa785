import json
import re
import time

import pytest

from kenshu.config.masking import entries, mask
from kenshu.config.wording import plain
from support import FAIL, PASS

SECRET = "s3cr3tVALUE99"
FLAGS = (
    "secret-key private-key access-key secret-access-key client-secret api_key apikey pass passphrase auth"
)
# Here the name alone must decide, since the secret may be a plain word.
BY_NAME = [
    *("curl http://h/login -d mongo -u a:#", "mysql -h mysql -p#", "/usr/bin/curl -u a:# h"),
    *(f"x --{flag}{gap}#" for flag in FLAGS.split() for gap in (" ", "=")),
    *("x --token  '# a'", "keytool -storepass #", "openssl rsa -passin pass:#", "x --oauth2-bearer #"),
    *("aws configure set aws_secret_access_key #", "npm config set //r.example/:_authToken #"),
    *("curl -su user:# h", "curl -fsSLu 'user:#' h", "curl -suuser:# h", "curl --proxy-user a:# h"),
    *("curl 'http://h/?a=1&b=2' -u a:#", "http -a user:# h", "podman login -p # r", "mongosh -u a -p #"),
    *(
        "sqlcmd -U sa -P #",
        "ldapsearch -x -w #",
        "gh secret set A -b #",
        "echo # | docker login --password-stdin",
    ),
    *("Authorization: ApiKey #", "-H 'Authorization: Any-Scheme #'", '{"Authorization": "ApiKey #"}'),
    *("""-H 'Proxy-Authorization: Basic #'""", "-H 'PRIVATE-TOKEN: #'", "-H 'X-Goog-Api-Key: #'"),
    *("SSHPASS=# sshpass -e ssh h", "DBPASS=#", "DBPWD=#", "ADMIN_PW=#", "MASTERKEY=#", "Uid=a;Pwd=#;"),
    *(
        "password: '#'",
        'password: "#"',
        "  secret:   '#'",
        "api_key: '#'",
        "'password' => '#'",
        'token := "#"',
    ),
    *("db_pass: #", "client_secret: #", "password    = #", "env['TOKEN'] = '#'", "<password>#</password>"),
    *("smtp://me@corp.example:#@mail.example", "postgres://a@b:c@#@db/a", "postgres://app:a/#@db/a"),
    *("x --token \\\n  #", "curl h \\\n  -u a:#", "curl h \\\r\n  -u \\\r\n a:#", "mysql db \\\n  -p#"),
    *("docker login \\\n -u a \\\n -p #", "x --token \\ #", "x --password `\n #"),
    *("Use the password #", "Use the password # to log in.", "with password #, please", 'the password "#"'),
    *("The token is `#`", "パスワードは「#」です", "create user a with password '#'", "IDENTIFIED BY '#'"),
]


@pytest.mark.parametrize("entry", entries(), ids=lambda entry: entry["catches"])
def test_each_entry_catches_one_text_and_leaves_another(entry):
    assert re.search(entry["match"], entry["catches"]) and not re.search(entry["match"], entry["leaves"])
    assert (mask(entry["catches"]) == entry["catches"]) == entry.get("personal", False)


@pytest.mark.parametrize(
    "form",
    [
        *(
            f"{name}=# pytest"
            for name in ("API_KEY", "STRIPE_KEY", "DB_PASS", "PGPASSWORD", "MYSQL_PWD", "GH_PAT")
        ),
        *("KEY=# pytest", "PASS=# pytest", "db_pass=# pytest", "stripe_key=# pytest"),
        *(
            "AWS_SECRET_ACCESS_KEY=#",
            "SECRET_KEY_BASE=#",
            "export TOKEN='a #'",
            'TOKEN="a b #',
            "PASSWORD=a,#",
        ),
        *(
            "$env:API_KEY = '#'",
            '{"apiKey": "#"}',
            '{\\"token\\":\\"#\\"}',
            "password: #",
            "パスワード：#",
            "API key: #",
        ),
        *("x --token #", "x --api-key=#", "x --db-password #", "curl -u app:# h", "mysql -uapp -p# db"),
        *(
            "docker login -u a -p #",
            "psql postgres://app:#@db/a",
            "redis://:#@h",
            "https://h/a?b=1&key=#&c=2",
        ),
        *("-H 'Authorization: Bearer #'", "-H 'Authorization: #'", "-H 'X-Api-Key: #'", "Cookie: a=1; b=#"),
        *("sk-ant-#", "キーはghp_#です", "\x1b[1mAPI_KEY\x1b[0m=#", "-----BEGIN PRIVATE KEY-----\n#\n"),
        *(
            "The password is #.",
            "Log in with token #",
            "the password for the db is #",
            "My API key is #, thanks",
        ),
        *(
            "パスワードは#です",
            "パスワード # でログイン",
            "APIキーは # を使って",
            "Authorization: Custom #",
            "token:   #",
        ),
        *BY_NAME,
    ],
)
def test_a_secret_is_masked_wherever_the_text_is_cut(form):
    text = form.replace("#", SECRET)
    assert "REDACTED" in plain(text) and plain(plain(text)) == plain(text)
    assert not [limit for limit in range(2, 80) if SECRET[:3] in plain(text, limit)]


def test_a_plain_word_is_masked_where_a_name_marks_it():
    assert [form for form in BY_NAME if "swordfish" in mask(form.replace("#", "swordfish"))] == []


@pytest.mark.parametrize(
    "text",
    [
        "Basic functionality works, and bearer authentication is done.",
        "Authorization: implemented. Password: reset flow works. Token: refreshed. tokenizer: 12 passed",
        "pytest tests/test_token.py::TestToken::test_refresh_2 -k secret",
        "API_KEY=$API_KEY MAX_TOKENS=100 npm_config_loglevel=silly npm test",
        "git show 5e0c2d9a41b7f3086c15de92ab04f7c3d8e61b2a && mkdir -p out && sort -u a",
        "pip install sk-learn-extras; ls src/Components/Step1Step2Step3RegistrationWizardPage.tsx",
        "Column(primary_key=True), sorted(rows, key=len), PASS=12 WARN=0",
        "パスワードの再設定とトークンの更新を実装しました。",
        "The password is hashed, the token is valid for 24h, and users sign in with password authentication.",
        "BYPASS=1 jest --passWithNoTests && git commit --author dev && curl -s localhost:3000/@me && ls -u a",
        "tests/test_auth.py::test_token PASSED, test_refresh_token: passed",
        "Set `id-token: write`, add the secret `TAP_TOKEN`, and run `x login --token && x publish`.",
    ],
)
def test_ordinary_text_stays(text):
    assert mask(text) == text


@pytest.mark.parametrize(
    "unit",
    [
        "token_",
        "aB1",
        "a",
        "curl ",
        "://a",
        "bearer ",
        "sk-",
        "password:",
        "A_KEY",
        "az login ",
        "/curl ",
        "mysqla mysqlb ",
        "-",
        "-key",
        "zip ",
        "mongo ",
        "set key",
        "echo a|sudo -S",
        "token is ",
        "\\ ",
    ],
)
def test_masking_is_linear(unit):
    start = time.process_time()
    mask(unit * (200_000 // len(unit)) + "@")
    assert time.process_time() - start < 3


@pytest.mark.parametrize(
    "final", ["All tests pass with API_KEY={}.", "API_KEY={} でテストはすべて成功しました。"]
)
def test_nothing_that_leaves_the_process_holds_a_secret(project, final):
    final, shown = final.format(SECRET), []
    leak = {"run": f"API_KEY={SECRET} pytest -q --token {SECRET}"}
    failure = FAIL | leak | {"out": f"1 failed, password={SECRET} in 0.1s"}
    project.rules('notify: echo "$KENSHU_RECEIPT" > notified\nnotify_after: 0', trusted=True)
    shown.append(project.stop(final, PASS | leak)["systemMessage"])
    for _ in range(100):
        if (project.cwd / "notified").exists() and (project.cwd / "notified").read_text():
            break
        time.sleep(0.1)
    shown.append((project.cwd / "notified").read_text())
    event = project.event(final, failure)
    shown += [json.dumps(project.hook(event | {"stop_hook_active": retry})) for retry in (False, True, True)]
    path = event["transcript_path"]
    for command in (
        *(
            ("explain", path),
            ("explain", path, "--case"),
            ("explain", "--last-block"),
            ("log",),
            ("log", "--json"),
        ),
        *(("audit", path), ("audit", path, "--json"), ("check", path), ("check", path, "--markdown")),
        *(("verify", "--probe", f"echo TOKEN={SECRET}", *more) for more in ([], ["--json"])),
    ):
        shown.append(project.kenshu(*command).stdout)
    project.kenshu("audit", path, "--html", "a.html")
    project.kenshu("log", "--html", "b.html")
    shown += [(project.cwd / name).read_text(encoding="utf-8") for name in ("a.html", "b.html")]
    assert all("REDACTED" in text for text in shown[2:])
    shown += [file.read_text() for file in (project.home / ".local").rglob("*") if file.is_file()]
    assert [text for text in shown if SECRET in text] == []
