"""Acting out a game's events on the table, one at a time."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from blooddraw.activities.advice import set_words
from blooddraw.activities.narration import Narrator, call_words
from blooddraw.activities.stepping import after
from blooddraw.engine import Card, Event
from blooddraw.engine import events as ev
from blooddraw.learning.words import listed, say
from blooddraw.ui.table.pacing import Pacer
from blooddraw.ui.table.scene import Banner, Flight, Place, Scene

FRAME_SECONDS = 0.05


class Actor:
    """Changes `scene` step by step, and calls `show` with a line for the prompt after each."""

    def __init__(
        self, scene: Scene, pacer: Pacer, show: Callable[[str], None], moving: Callable[[], bool]
    ) -> None:
        self._scene = scene
        self._pacer = pacer
        self._show = show
        self._moving = moving
        self._line = ""

    @property
    def narrator(self) -> Narrator:
        scene = self._scene
        me = None if scene.info.shared_screen else scene.view.seat
        return Narrator(scene.view.rules, scene.names, me)

    async def act(self, event: Event) -> None:
        scene = self._scene
        match event:
            case ev.DealerChosen():
                await self._draw_for_dealer(event)
            case ev.Dealt(seat, count, cards):
                self._line = say("table.prompt.dealing")
                await self._fly("pile", seat, cards or (None,) * count, 0.4)
            case ev.Asked():
                await self._ask(event)
            case ev.HandedOver(seat, asker, cards):
                scene.speech[seat] = say("table.speech.yes")
                await self._fly(seat, asker, cards, 0.7)
            case ev.Refused():
                await self._refuse(event)
            case ev.Drew(seat, count, cards):
                await self._fly("pile", seat, cards or (None,) * count, 0.5)
        self._record(event)
        if isinstance(event, ev.TurnBegan):
            scene.speech.clear()
            if event.seat != scene.view.seat:
                self._line = say("table.prompt.their_turn", name=scene.names[event.seat])
                await self._hold(1.6)
        elif isinstance(event, ev.SetLaid):
            await self._celebrate(event)
        elif isinstance(event, ev.HandedOver | ev.Drew | ev.WentOut):
            await self._hold(0.6)

    def _record(self, event: Event) -> None:
        scene = self._scene
        scene.view = after(scene.view, event)
        if (isinstance(event, ev.Drew) and event.seat == scene.view.seat) or (
            isinstance(event, ev.HandedOver) and event.asker == scene.view.seat
        ):
            scene.fresh = event.cards
        if not isinstance(event, ev.Asked | ev.Refused):
            self.narrator.add(scene.log, event)

    async def _draw_for_dealer(self, event: ev.DealerChosen) -> None:
        scene = self._scene
        for number, drawn in enumerate(event.rounds, 1):
            if number == 1:
                self._line = say("table.prompt.draw_for_dealer")
            scene.speech.clear()
            for shown in range(1, len(drawn) + 1):
                scene.dealer_draw = drawn[:shown]
                await self._hold(0.45)
            if number < len(event.rounds):
                tied = [seat for seat, _ in event.rounds[number]]
                scene.speech = dict.fromkeys(tied, say("table.speech.tie"))
                self._line = say("table.prompt.tie", names=listed(scene.names[s] for s in tied))
            else:
                scene.speech = {event.seat: say("table.speech.dealer")}
                self._line = self.narrator.tell(event)
            await self._hold(1.8)
        scene.dealer_draw = ()
        scene.speech.clear()

    async def _ask(self, ask: ev.Asked) -> None:
        scene = self._scene
        mine = ask.seat == scene.view.seat
        self.narrator.add(scene.log, ask)
        scene.log_scroll = 0
        scene.speech = {ask.seat: say("table.speech.ask", set=ask.wanted)}
        self._line = say(
            "table.prompt.you_ask" if mine else "table.prompt.they_ask",
            name=scene.names[ask.seat],
            other=scene.names[ask.target],
            cards=set_words(ask.wanted),
        )
        await self._hold(0.5 if mine else 1.8)

    async def _refuse(self, refusal: ev.Refused) -> None:
        scene = self._scene
        call = call_words(scene.view.rules)
        self.narrator.add(scene.log, refusal)
        scene.speech[refusal.seat] = call
        scene.banner = Banner(call)
        await self._hold(1.0)
        scene.banner = None

    async def _celebrate(self, laid: ev.SetLaid) -> None:
        scene = self._scene
        cards = scene.view.rules.deck.cards_of(laid.set)
        frames = 10 if self._moving() else 1
        for frame in range(frames):
            scene.banner = Banner(self.narrator.tell(laid), cards, frame)
            await self._hold(2.2 / frames)
        scene.banner = None

    async def _fly(
        self, start: Place, end: Place, cards: Sequence[Card | None], seconds: float
    ) -> None:
        frames = round(seconds * self._pacer.stretch / FRAME_SECONDS) if self._moving() else 0
        for frame in range(frames):
            self._scene.flight = Flight(start, end, tuple(cards), (frame + 0.5) / frames)
            await self._hold(seconds / frames)
        self._scene.flight = None

    async def _hold(self, seconds: float) -> None:
        if self._pacer.stretch:
            self._show(self._line)
        await self._pacer.pause(seconds)
