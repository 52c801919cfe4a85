"""Side-by-side timing and the tables it is printed in."""

import gc
from time import perf_counter


def race(*jobs, seconds=1.0, rounds=3):
    """The best time of each job. They take turns, so that a busy moment hits all alike."""
    best, began, done = [float("inf")] * len(jobs), perf_counter(), 0
    while done < rounds or perf_counter() - began < seconds:
        for at, job in enumerate(jobs):
            if done == 0 or best[at] > 0.02:
                gc.collect()
            start = perf_counter()
            job()
            best[at] = min(best[at], perf_counter() - start)
        done += 1
    return best


def ms(seconds):
    return f"{seconds * 1000:,.0f} ms" if seconds >= 0.1 else f"{seconds * 1000:.3g} ms"


def times(ratio):
    return f"{ratio:.0f}x" if ratio >= 20 else f"{ratio:.1f}x" if ratio >= 1 else f"{ratio:.2f}x"


def header(title, *columns):
    print(f"\n### {title}\n")
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)
