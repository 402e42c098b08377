import subprocess
import sys

CHURN = """
import gc, sys
from collections import deque
from net.server.garbage import collect_as_memory_grows

collect_as_memory_grows()
collections, most, tables = [], 0, deque(maxlen=100)
gc.callbacks.append(lambda phase, info: collections.append(phase))
for _ in range(2000):
    tables.append(table := [[] for _ in range(500)])
    table.append(table)
    most = max(most, sys.getallocatedblocks())
print(collections.count("stop"), most)
"""


def test_it_collects_seldom_and_yet_memory_stays_bounded():
    collections, blocks = map(int, subprocess.check_output([sys.executable, "-c", CHURN]).split())
    assert collections < 150  # at the usual pace, 1,400
    assert blocks < 400_000  # of a million objects, 50,000 of them in use at a time
