"""The command lines that are registered, for sh and for PowerShell.

Each ends well even where Kenshu is broken or gone, because a host may take a failure for a block, and
Gemini CLI would then never stop. The notices are in the line itself, since nothing else is left to say them.
"""

import json
import re
import shlex
from typing import NamedTuple

DOWN = "Kenshu is down: run install.py again / Kenshu を起動できません。install.py を再実行してください"
MISSING = (
    "This project uses Kenshu, which is not installed: clone it and run python3 install.py / "
    "Kenshu が未導入です。クローンして python3 install.py を実行してください"
)
PORTABLE = 'sh -c \'PATH="$PATH:$HOME/.local/bin"; '
PORTABLE_POWERSHELL = "if (Get-Command kenshu "
# sh reads "# <#" between backquotes as a comment. PowerShell reads "<#" as the start of one, up to "#>".
EITHER = "echo `# <#` >/dev/null; "
DIRECT = re.compile(
    r"""(?:& )?(?:(?:'[^']*'|"[^"]*"|[^\s'"])+(?: -I)? -m kenshu"""
    r"""|(?:\S*[/\\])?kenshu|(['"])[^'"]*[/\\]kenshu\1) hook"""
    r"""(?: \|\| (?:true|printf .*)|; (?:if \(-not \$\?\) .*)?exit 0)?"""
)


class Lines(NamedTuple):
    sh: str
    powershell: str

    @property
    def either(self) -> str:
        """One line for a file that is committed, where a host has no field for each shell."""
        return f"{EITHER}{self.sh}; exit 0 #> > $null; {self.powershell}"


def is_ours(command: str) -> bool:
    command = command.strip().removeprefix(EITHER)
    portable = command.startswith((PORTABLE, PORTABLE_POWERSHELL)) and "kenshu hook" in command
    return portable or bool(DIRECT.fullmatch(command))


def direct(python: str, notice: dict[str, str] | None) -> Lines:
    """For this machine. `notice` is the host's reply with "{}" for the text, or None to fail in silence."""
    quoted = python.replace("'", "''")
    # `-I` keeps a project's own kenshu.py from running in the hook's place.
    sh, powershell = f"{shlex.quote(python)} -I -m kenshu hook", f"& '{quoted}' -I -m kenshu hook"
    if not notice:
        return Lines(f"{sh} || true", f"{powershell}; exit 0")
    return Lines(
        f"{sh} || printf '%s\\n' '{_reply(notice, DOWN, ascii=False)}'",
        f"{powershell}; if (-not $?) {{ '{_reply(notice, DOWN, ascii=True)}' }}; exit 0",
    )


def portable(host: str, notice: dict[str, str] | None) -> Lines:
    """For a team: no path of this machine. Someone without Kenshu is told once."""
    sh = "if command -v kenshu >/dev/null 2>&1; then KENSHU_SCOPE=project kenshu hook"
    powershell = (
        f"{PORTABLE_POWERSHELL}-ErrorAction SilentlyContinue) {{ $env:KENSHU_SCOPE = 'project'; kenshu hook"
    )
    if not notice:
        return Lines(f"{PORTABLE}{sh}; fi; exit 0'", f"{powershell} }}; exit 0")
    down, missing = (
        json.dumps(_reply(notice, text, ascii=False), ensure_ascii=False) for text in (DOWN, MISSING)
    )
    # Copilot runs another host's hooks but drops their notices, so there they must not count as told.
    told = f"kenshu/told-{host}"
    sh += f' || echo {down}; else told="${{XDG_STATE_HOME:-$HOME/.local/state}}/{told}$COPILOT_CLI"; '
    sh += f'[ -d "$told" ] || {{ umask 77; mkdir -p "$told" 2>/dev/null; echo {missing}; }}; fi'
    down, missing = (_reply(notice, text, ascii=True) for text in (DOWN, MISSING))
    powershell += f"; if (-not $?) {{ '{down}' }} }} elseif (-not (Test-Path ~/.local/state/{told})) {{ "
    powershell += f"$null = New-Item -Force -ItemType Directory ~/.local/state/{told}; '{missing}' }}"
    return Lines(f"{PORTABLE}{sh}; exit 0'", f"{powershell}; exit 0")


def _reply(notice: dict[str, str], text: str, ascii: bool) -> str:
    """PowerShell's output is in the console's code page, so there it is all ASCII."""
    return json.dumps({key: value.format(text) for key, value in notice.items()}, ensure_ascii=ascii)
