"""One stop: inspect, reply, remember, notify.

Not named `gate`: importing a package of that name would replace the library's `kenshu.gate()`.
"""
