from rooms.realtime import limits


def test_a_socket_waits_off_the_cpu_that_its_forecasts_took_and_stays_open(monkeypatch):
    monkeypatch.setattr(limits, "monotonic", lambda: 0)
    counts, allowance = limits.ConnectionLimits(), limits.Allowance()
    served = 0
    while not counts.charge(allowance, "here", "forecast"):
        counts.charge_for_work(allowance, "here", cpu_ms=90)
        served += 1
    assert served == 4
    assert not allowance.exhausted
