#!/usr/bin/env python3
"""Times 20,000 steps of fictitious play on a 20×20 game in Nashpy and QuantEcon, where they are installed."""

from collections import deque
from collections.abc import Callable
from statistics import median
from timeit import repeat

STEPS = 20_000


def report(name: str, play: Callable[[], object]) -> None:
    play()  # Start-up and compilation are left out.
    print(f"{STEPS} steps of a 20×20 game in {name}: {1000 * median(repeat(play, number=1, repeat=3)):.0f} ms")


def main() -> None:
    try:
        import nashpy
        import numpy
        from quantecon.game_theory import FictitiousPlay, NormalFormGame, Player
    except ImportError as missing:
        print(f"The Python peers are left out: {missing}")
        return
    payoffs = numpy.random.default_rng(1).integers(-99, 100, (20, 20))
    report("Nashpy", lambda: deque(nashpy.Game(payoffs).fictitious_play(iterations=STEPS), maxlen=1))
    game = NormalFormGame((Player(payoffs), Player(-payoffs.T)))
    report("QuantEcon", lambda: FictitiousPlay(game).play(num_reps=STEPS))


if __name__ == "__main__":
    main()
