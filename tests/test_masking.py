import json
import re
import time

import pytest

from kenshu.config import builtin
from kenshu.config.masking import mask
from kenshu.config.wording import plain
from support import FAIL, PASS

SECRET = "s3cr3tVALUE99"


@pytest.mark.parametrize("entry", builtin.built_in("redact")["redact"], ids=lambda entry: entry["catches"])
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
    ],
)
def test_a_secret_is_masked_wherever_the_text_is_cut(form):
    text = form.replace("#", SECRET)
    assert "REDACTED" in plain(text) and plain(plain(text)) == plain(text)
    assert not [limit for limit in range(2, 80) if SECRET[:3] in plain(text, limit)]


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
    ],
)
def test_ordinary_text_stays(text):
    assert mask(text) == text


@pytest.mark.parametrize(
    "unit", ["token_", "aB1", "a", "curl ", "://a", "bearer ", "sk-", "password:", "A_KEY"]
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
