"""Progress on the command line."""

from django.core.management.base import OutputWrapper

from archives.portable.progress import Progress, Work, finish

WIDTH = 30


def with_progress[Result](work: Work[Result], stderr: OutputWrapper) -> Result:
    """One line that is drawn over and then cleared, and only for a person who is watching."""
    if not stderr.isatty():
        return finish(work)

    def draw(text: str) -> None:
        stderr.write(f"\r{text:<{WIDTH}}\r", style_func=str, ending="")
        stderr.flush()

    def show(progress: Progress) -> None:
        draw(f"{progress.percent:3}%  {progress.doing}")

    try:
        return finish(work, show)
    finally:
        draw("")
