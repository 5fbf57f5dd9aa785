"""Kenshu: inspection before acceptance.

    kenshu.gate(probe=count_rows, expect=kenshu.expect.count(45))

The library loads on first use, because the hook imports this package at every stop.
"""

from typing import TYPE_CHECKING

__version__ = "0.3.0"
__all__ = ["NotVerified", "Verdict", "expect", "gate", "gate_async", "verify", "verify_async"]

if TYPE_CHECKING:
    from kenshu import expect
    from kenshu.readback.library import NotVerified, Verdict, gate, gate_async, verify, verify_async
else:

    def __getattr__(name: str) -> object:
        from importlib import import_module

        if name == "expect":
            return import_module("kenshu.expect")
        if name in __all__:
            return getattr(import_module("kenshu.readback.library"), name)
        raise AttributeError(f"module 'kenshu' has no attribute {name!r}")
