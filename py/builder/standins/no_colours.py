"""For `_colorize`, whose themes take long to build. Tracebacks come out plain."""


class _Plain:
    @property
    def traceback(self) -> "_Plain":
        return self

    def __getattr__(self, _style: str) -> str:
        return ""


def can_colorize(**_: object) -> bool:
    return False


def get_theme(**_: object) -> _Plain:
    return _Plain()
