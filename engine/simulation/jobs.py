"""Plays a plan's games, here or shared among worker processes, and gives the outcomes in order."""

import multiprocessing
import signal
import sys
from collections.abc import Generator, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from itertools import cycle, islice
from multiprocessing.connection import Connection

from engine.simulation.game import GameResult, Simulation, play_game


class WorkerLost(Exception):
    """A worker process could not start, or ended before its games did."""


def play_games(plan: Simulation, games: int, jobs: int) -> Generator[GameResult, None, None]:
    """Closing the generator ends every worker."""
    jobs = min(jobs, games)
    if jobs == 1:
        yield from (play_game(plan, number) for number in range(games))
        return
    # Spawned workers behave alike on every system, and inherit no pipe that would outlive this process.
    context = multiprocessing.get_context("spawn")
    workers, pipes = [], []
    try:
        for job in range(jobs):
            pipe, far_end = context.Pipe(duplex=False)
            worker = context.Process(target=_work, args=(plan, range(job, games, jobs), far_end), daemon=True)
            with far_end, _deaf_to_ctrl_c():
                worker.start()
                workers.append(worker)
                pipes.append(pipe)
        for pipe in islice(cycle(pipes), games):
            yield pipe.recv()
    except (EOFError, OSError):
        raise WorkerLost from None
    finally:
        for worker in workers:
            worker.kill()
        for worker, pipe in zip(workers, pipes, strict=True):
            worker.join()
            pipe.close()


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """Ctrl+C is for the parent alone. A worker started in here ignores it even while it imports."""
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _work(plan: Simulation, numbers: range, pipe: Connection) -> None:
    # A bot's own prints stay out of the results. A broken pipe means that the parent is gone.
    with _deaf_to_ctrl_c(), redirect_stdout(sys.stderr), suppress(BrokenPipeError):
        for number in numbers:
            pipe.send(play_game(plan, number))
