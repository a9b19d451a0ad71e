"""Progress bars. Library code reports steps, and they show only inside `shown()`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

_LOG_SECONDS = 15  # Outside a terminal, a plain line takes the place of the bar.
_bars: ContextVar[Progress | None] = ContextVar("bars", default=None)


@contextmanager
def shown() -> Iterator[None]:
    console = Console(stderr=True)
    bars = Progress(
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(elapsed_when_finished=True),
        console=console,
        disable=not console.is_terminal,
        speed_estimate_period=3600,  # One batch of a large model can take minutes.
    )
    token = _bars.set(bars)
    try:
        with bars:
            yield
    finally:
        _bars.reset(token)


def step(description: str, total: int) -> Callable[[int], None]:
    """Start a bar, and return the function that advances it."""
    bars = _bars.get()
    if bars is None or total == 0:
        return lambda _: None
    task_id = bars.add_task(description, total=total)
    task = bars.tasks[-1]
    bars.advance(task_id, 0)  # A first sample, so that time left shows after one batch.

    logged_at = 0.0

    def advance(count: int) -> None:
        nonlocal logged_at
        bars.advance(task_id, count)
        elapsed = task.elapsed or 0
        if bars.disable and (task.finished or elapsed > logged_at + _LOG_SECONDS):
            logged_at = elapsed
            left = elapsed * (total - task.completed) / max(task.completed, 1)
            time = f"{elapsed:.0f} s" if task.finished else f"{left:.0f} s left"
            bars.console.out(f"{description}: {task.completed:.0f}/{total}, {time}")

    return advance
