"""Twenty minutes of default settings under churn. SLIME_SOAK_MINUTES sets another length."""

import collections
import os
import statistics
import time

import nuisances
from programs import wait_for
from server_process import Server, load_report

MINUTES = int(os.environ.get("SLIME_SOAK_MINUTES", 20))


def come_and_go(server, stop):
    """Every ten seconds thirty players come. A minute later they leave, or every other time vanish."""
    crowds = collections.deque()

    def turn_over():
        crowds.append(server.start_load(30, 58))
        if len(crowds) > 5:
            oldest = crowds.popleft()
            if oldest.pid % 2:
                oldest.kill()
            oldest.communicate()

    times = nuisances.repeat(stop, turn_over, pause=10)
    for crowd in crowds:
        crowd.kill()
        crowd.communicate()
    return times


def test_memory_and_descriptors_stay_flat(tmp_path):
    with Server(tmp_path, replay_quota_mib=4) as server:
        at_rest = server.descriptors()
        regulars = server.start_load(100, MINUTES * 60)
        samples = []
        with nuisances.suffering(server, come_and_go, nuisances.drop_and_resume):
            while regulars.poll() is None:
                samples.append((server.resident_kib(), server.descriptors()))
                time.sleep(2)
        print(load_report(regulars))
        wait_for(lambda: server.metrics()["slime_clients"] == 0, "the last seats to lapse")
        wait_for(lambda: server.descriptors() == at_rest, "every descriptor to be closed")
        print(f"{server.metrics()['slime_matches_total']:.0f} matches, {server.log().count(' joined ')} joins")
    size = len(samples) // 4
    quarters = [[statistics.median(column) for column in zip(*samples[i * size:][:size])] for i in range(4)]
    print("median KiB and descriptors in each quarter:", quarters)
    assert quarters[3][0] <= quarters[1][0] * 1.1 and quarters[3][1] <= quarters[1][1] * 1.1
    assert sum(replay.stat().st_size for replay in server.replays()) <= 4 << 20
