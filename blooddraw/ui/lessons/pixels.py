"""Round shapes in a terminal: each character cell is two square pixels, one above the other."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from textual.geometry import Region

from blooddraw.ui.canvas import Canvas


class Paint(NamedTuple):
    color: str
    #: Left unpainted where there is no colour, so that the shape around it still shows.
    pale: bool = False


RED = Paint("#dc2740")
DARK_RED = Paint("#a3142c")
PINK = Paint("#f27684", pale=True)
STRAW = Paint("#ecd27c", pale=True)
CREAM = Paint("#e4dcea")
DISH = Paint("#f3d9d6", pale=True)
VIOLET = Paint("#7a55b5", pale=True)

#: The paint at a pixel's centre, measured in pixels from the middle of the picture.
Shape = Callable[[float, float], Paint | None]


class Easel(NamedTuple):
    canvas: Canvas
    #: No colour, or no blocks to mix two colours with.
    outlines: bool = False

    def paint(self, region: Region, shape: Shape) -> None:
        for row in range(region.height):
            y = 2 * row - region.height + 0.5
            for column in range(region.width):
                x = column - region.width / 2 + 0.5
                top, low = self._color(shape(x, y)), self._color(shape(x, y + 1))
                if top or low:
                    self.canvas.put(region.x + column, region.y + row, *self._block(top, low))

    def _color(self, paint: Paint | None) -> str:
        return "" if paint is None or (self.outlines and paint.pale) else paint.color

    def _block(self, top: str, low: str) -> tuple[str, str]:
        if not (top and low):
            return ("▀", top) if top else ("▄", low)
        return ("█", top) if self.outlines else ("▀", f"{top} on {low}")


def centered(within: Region, width: int, height: int) -> Region:
    x, y = within.x + (within.width - width) // 2, within.y + (within.height - height) // 2
    return Region(x, y, width, height)


def columns(within: Region, count: int, widest: int) -> list[Region]:
    """Equal columns, side by side in the middle."""
    width = min(within.width // count, widest)
    left = within.x + (within.width - width * count) // 2
    return [Region(left + width * n, within.y, width, within.height) for n in range(count)]


def rows_of(within: Region, top: int, height: int) -> Region:
    return Region(within.x, within.y + top, within.width, height)
