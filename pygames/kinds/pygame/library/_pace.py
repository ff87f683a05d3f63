"""Decides when a program waits, so that the page can paint and deliver input."""

from . import _page

RATE = 60
FRAME = 1 / RATE
PATIENCE = 0.25  # seconds: a program that has waited this recently keeps its own pace

is_stepped = False  # the player's frame loop drives the program, and keeps its pace
_ticked_at = _turned_at = _polled_after = _drew_after = float("-inf")
_polls = 0  # since the last wait
_has_polled = False  # since the last picture
_rounds = 0  # of asking for input and then drawing, since the program's own last wait


def _own_wait() -> float:
    """When the program last waited by its own choice, with `time.sleep` too."""
    return max(_ticked_at, _page.page.slept_at)


def _last_wait() -> float:
    return max(_own_wait(), _turned_at)


def _next_turn() -> None:
    global _turned_at
    _page.page.next_turn()
    _turned_at = _page.page.now()


def skip_first_waits() -> None:
    """For a test, whose page needs no turn to paint, and whose first step must be a whole frame."""
    global _ticked_at
    _ticked_at = _page.page.now()


def wait_until(moment: float) -> None:
    global _ticked_at
    _page.page.sleep(max(moment - _page.page.now(), 0))
    _ticked_at = _page.page.now()


def beat(last: float, rate: float) -> float:
    """Wait for a clock's next beat, and give its time."""
    global _ticked_at
    if rate == RATE:
        # A timer would drift against the display, and now and then a frame would be skipped.
        _next_turn()
        _ticked_at = _turned_at
        return _ticked_at
    # A beat that came a little late is made up for, so that the rate holds on average.
    due = max(last + 1 / rate, _page.page.now() - FRAME)
    wait_until(due)
    return due


def after_drawing() -> None:
    """A loop that draws and keeps no clock gets 60 turns a second.

    One that keeps a clock may update the display after each sprite, and must not wait for those.
    """
    global _rounds, _drew_after, _has_polled
    waited_at = _own_wait()
    _rounds = _rounds + _has_polled if waited_at == _drew_after else 0
    _drew_after, _has_polled = waited_at, False
    if not is_stepped and (_rounds > 1 or _page.page.now() - waited_at > PATIENCE):
        _next_turn()


def while_polling() -> None:
    """A loop that only asks for input, or whether a sound is over, must let the answer change."""
    global _polls, _polled_after, _has_polled
    _has_polled = True
    waited_at = _last_wait()
    _polls = _polls + 1 if _polled_after == waited_at else 0
    _polled_after = waited_at
    # A slow frame asks a few times, and must not be made slower.
    patience = FRAME / 4 if _polls > 100 else PATIENCE
    if _polls and not is_stepped and _page.page.now() - waited_at > patience:
        _next_turn()


def while_watching_the_clock(now: float) -> None:
    """A loop may do nothing but wait for a time to come, with its last picture still to show."""
    if not is_stepped and now - _last_wait() > PATIENCE:
        _next_turn()
