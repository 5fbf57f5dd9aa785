"""A host's settings file, and Kenshu's entries in it."""

import codecs
import json
import os
import stat
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from kenshu.base import files, limits
from kenshu.cli.screen import Failure
from kenshu.gating import state
from kenshu.hosts import hook_lines, jsontext
from kenshu.hosts.setup import Entry, Json, Setup, dig, peek

USERS_OWN = ("timeout", "name", "status")  # The starts of the keys that a later install leaves as they are.

Keys = tuple[str | int, ...]


def backup_of(path: Path) -> Path:
    """Settings may hold keys, and a copy beside them could be committed."""
    return Path(files.state_path("backups", f"{state.key(str(path))}-{path.name}"))


class Settings:
    def __init__(self, setup: Setup, path: Path, scope: str) -> None:
        self.setup, self.path, self.scope = setup, path, scope
        self.backup = backup_of(path)
        self.original = path.read_bytes() if path.exists() else None
        try:
            self.text = (self.original or b"").decode("utf-8-sig")
            self.text = self.text if self.text.strip() else setup.blank
            hooks = self.data.get("hooks", {}) if isinstance(self.data, dict) else None
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            raise Failure("settings.not_utf8", path=path, line=line) from None
        except json.JSONDecodeError as error:
            raise Failure("settings.not_json", path=path, line=error.lineno, cause=error.msg) from None
        events = setup.host.events.values()
        if not isinstance(hooks, dict) or not all(isinstance(hooks.get(event, []), list) for event in events):
            raise Failure("settings.shape", path=path)
        self._loaded = self.text
        # Only a file that Kenshu has not been in is worth a backup, or that would replace the original.
        self._untouched = self.original is not None and not any(self.entries())

    @property
    def data(self) -> Json:
        data: Json = json.loads(jsontext.without_comments(self.text) if self.setup.comments else self.text)
        return data

    @property
    def changed(self) -> bool:
        return self.text != self._loaded

    def entries(self, *kinds: str) -> Iterator[Entry]:
        for kind in kinds or self.setup.host.events:
            for at, handler in self._handlers(self.setup.host.events[kind]):
                lines = (dig(handler, key) for key in self.setup.command_keys)
                if command := next(
                    (each for each in lines if isinstance(each, str) and hook_lines.is_ours(each)), ""
                ):
                    yield Entry(self.path, self.scope, kind, at, handler, command)

    def _handlers(self, event: str) -> Iterator[tuple[Keys, Json]]:
        for number, member in enumerate(dig(self.data, "hooks", event) or []):
            if not self.setup.grouped:
                yield ("hooks", event, number), member
            elif isinstance(handlers := dig(member, "hooks"), list):
                for place, handler in enumerate(handlers):
                    yield ("hooks", event, number, "hooks", place), handler

    def register(self, kind: str, handler: Json) -> None:
        present = list(self.entries(kind))
        for extra in reversed(present[1:]):
            self._remove(extra.at)
        if not present:
            self._add(self.setup.host.events[kind], {"hooks": [handler]} if self.setup.grouped else handler)
            return
        # In place, since a host's trust in the other hooks may go by their position.
        at, old = present[0].at, present[0].handler
        short = limits.PROMPT_TIMEOUT * self.setup.second  # Earlier releases wrote it for a stop too.
        for key, value in handler.items():
            if key not in old:
                self.text = jsontext.add(self.text, at, key, value)
            elif old[key] != value and (old[key] == short or not key.startswith(USERS_OWN)):
                self.text = jsontext.put(self.text, (*at, key), value)

    def _add(self, event: str, member: Json) -> None:
        if "hooks" not in self.data:
            self.text = jsontext.add(self.text, (), "hooks", {event: [member]})
        elif event not in self.data["hooks"]:
            self.text = jsontext.add(self.text, ("hooks",), event, [member])
        else:
            self.text = jsontext.add(self.text, ("hooks", event), None, member)

    def unregister(self) -> None:
        for entry in reversed(list(self.entries())):
            self._remove(entry.at)

    def _remove(self, at: Keys) -> None:
        """Take out a handler, and whatever held nothing else, unless the user had left that empty."""
        hooks = self.data["hooks"]
        holders = [(hooks[at[1]], 2), (hooks, 1)]
        if self.setup.grouped:
            holders.insert(0, (hooks[at[1]][at[2]]["hooks"], 3))
        for holder, length in holders:
            if len(holder) > 1 or (length < 3 and peek(self.backup, *map(str, at[:length])) in ({}, [])):
                break
            at = at[:length]
        self.text = jsontext.remove(self.text, at)

    def require_writable(self) -> None:
        """Replacing a file needs no permission on the file itself, so its own is looked at here."""
        target = self.path.resolve()
        folder = next(each for each in target.parents if each.exists())
        for path in (target, folder) if target.exists() else (folder,):
            if not (path.stat().st_mode & stat.S_IWUSR and os.access(path, os.W_OK)):
                raise Failure("settings.read_only", path=path)

    def save(self) -> Path | None:
        """Returns the backup, if one was made."""
        target = self.path.resolve()  # Through a link, so that it stays a link.
        if self._is_spent():
            self._delete()
            return None
        target.parent.mkdir(parents=True, exist_ok=True)
        mode = stat.S_IMODE(target.stat().st_mode) if self.original is not None else 0o644
        backup = self.backup if self._untouched else None
        if backup:
            files.replace(str(backup), self.original or b"")
        mark = codecs.BOM_UTF8 if (self.original or b"").startswith(codecs.BOM_UTF8) else b""
        files.replace(str(target), mark + self.text.encode(), mode)
        return backup

    def _is_spent(self) -> bool:
        """Whether Kenshu made the file, as it did if there is no backup, and nothing is left in it."""
        if self.setup.own_file:
            return bool(self.data == json.loads(self.setup.blank))
        return self.text == self.setup.blank and not self.backup.exists() and not self.path.is_symlink()

    def _delete(self) -> None:
        """With the folders that held nothing else, or a host that was never here would seem to be."""
        self.path.unlink()
        with suppress(OSError):
            for folder in self.path.parents:
                if folder.name not in ("hooks", self.setup.host.folder):
                    break
                folder.rmdir()
