"""Reading and clicking a running app the way a person does: by what is on the screen."""

import asyncio
from contextlib import asynccontextmanager

from rich.cells import cell_len

from blooddraw.ui.app import BloodDrawApp


def screen_lines(app):
    return [strip.text for strip in app.screen._compositor.render_strips()]


def screen_text(app):
    return "\n".join(screen_lines(app))


async def until(pilot, condition, seconds=60):
    """Wait until `condition()` holds. A string must appear on the screen."""
    check = condition if callable(condition) else lambda: condition in screen_text(pilot.app)
    deadline = asyncio.get_running_loop().time() + seconds
    while not check():
        if asyncio.get_running_loop().time() > deadline or pilot.app.return_code:
            raise AssertionError(f"Never came true: {condition}\n{screen_text(pilot.app)}")
        await pilot.pause(0.01)


def place_of(app, text):
    """The cell at which `text` last starts on the screen."""
    for y, line in reversed(list(enumerate(screen_lines(app)))):
        if text in line:
            return cell_len(line[: line.rindex(text)]), y
    raise AssertionError(f"{text!r} is not on the screen:\n{screen_text(app)}")


async def click_text(pilot, text):
    await until(pilot, text)
    await pilot.click(offset=place_of(pilot.app, text))


@asynccontextmanager
async def running(first=None, size=(80, 24), **settings):
    """The app with these settings, on its home screen or on the screen that `first` makes."""
    app = BloodDrawApp(first)
    if settings:
        app.change_settings(**settings)
    async with app.run_test(size=size, notifications=True) as pilot:
        await pilot.pause()
        try:
            yield pilot
        finally:
            await app.screens_are_built()
