#!/usr/bin/env python3
"""Plays a game in each Python peer that is installed, for PlayBenchmark.

Takes the count of steps and the rows, parted by "/". Prints a line per peer: its name, milliseconds, A's frequencies.
"""

import sys
from collections import deque
from collections.abc import Callable, Iterable
from statistics import median
from timeit import repeat

Matrix = list[list[float]]
Play = Callable[[], Iterable[float]]


def nashpy(payoffs: Matrix, steps: int) -> Play:
    from nashpy import Game

    game = Game(payoffs)
    return lambda: deque(game.fictitious_play(iterations=steps), maxlen=1)[0][0] / steps


def quantecon(payoffs: Matrix, steps: int) -> Play:
    from quantecon.game_theory import FictitiousPlay, NormalFormGame, Player

    losses = [[-payoff for payoff in column] for column in zip(*payoffs)]
    play = FictitiousPlay(NormalFormGame((Player(payoffs), Player(losses))))
    return lambda: play.play(actions=(0, 0), num_reps=steps - 1)[0]


def main() -> None:
    steps = int(sys.argv[1])
    payoffs = [[float(payoff) for payoff in row.split()] for row in sys.argv[2].split("/")]
    for name, peer in (("Nashpy", nashpy), ("QuantEcon", quantecon)):
        try:
            play = peer(payoffs, steps)
        except ImportError:
            print(f"  {name} is not installed", file=sys.stderr)
            continue
        frequencies = play()  # Start-up and compilation are left out of the time.
        print(name, round(1000 * median(repeat(play, number=1, repeat=3))), *frequencies)


if __name__ == "__main__":
    main()
