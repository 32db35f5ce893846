"""`/metrics`: Prometheus figures for every process of the site, from any one of them."""

from collections.abc import Iterator
from itertools import accumulate

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest
from prometheus_client.core import (
    CounterMetricFamily,
    GaugeMetricFamily,
    HistogramMetricFamily,
    Metric,
)
from prometheus_client.registry import Collector

from accounts.models import MailStatus
from rooms.mail import outbox
from rooms.models import Clock, Process
from rooms.realtime.metrics import BUCKET_SECONDS

_HISTOGRAMS = {
    "moves": ("battlecards_move_seconds", "From reading a move to answering it, commit included."),
    "lag": ("battlecards_event_loop_lag_seconds", "How late a timer fires, ten times a second."),
}


class SiteCollector(Collector):
    def collect(self) -> Iterator[Metric]:
        for kind, slow in (("live", False), ("slow", True)):
            count = Clock.objects.filter(slow=slow).count()
            yield GaugeMetricFamily(f"battlecards_{kind}_matches", "On the site.", count)
        if settings.CAN_SEND_MAIL:
            yield from _mail()
        readings = {p.pk: p.metrics for p in Process.objects.all() if p.metrics}

        sockets = GaugeMetricFamily("battlecards_sockets", "Open WebSockets.", labels=["process"])
        for process, reading in readings.items():
            sockets.add_metric([str(process)], reading["sockets"])
        yield sockets

        meaning = "Messages heard from other processes."
        heard = CounterMetricFamily("battlecards_bus_messages", meaning, labels=["process"])
        for process, reading in readings.items():
            heard.add_metric([str(process)], reading.get("bus_messages", 0))
        yield heard

        bounds = [*map(str, BUCKET_SECONDS), "+Inf"]
        for key, (name, meaning) in _HISTOGRAMS.items():
            histogram = HistogramMetricFamily(name, meaning, labels=["process"])
            for process, reading in readings.items():
                buckets = list(zip(bounds, accumulate(reading[key]["counts"]), strict=True))
                histogram.add_metric([str(process)], buckets, reading[key]["total"])
            yield histogram


def _mail() -> Iterator[Metric]:
    status = MailStatus.objects.first() or MailStatus()
    yield CounterMetricFamily("battlecards_mails_sent", "Accepted by the server.", status.sent)
    yield CounterMetricFamily("battlecards_mail_failures", "Tries that failed.", status.failed)
    meaning = "1 if the latest try failed, or notifications are paused."
    yield GaugeMetricFamily("battlecards_mail_failing", meaning, int(bool(outbox.problem())))


@never_cache
def metrics(request: HttpRequest) -> HttpResponse:
    if not settings.METRICS_TOKEN:
        raise Http404
    expected = f"Bearer {settings.METRICS_TOKEN}"
    if not constant_time_compare(request.headers.get("Authorization", ""), expected):
        return HttpResponse(status=401, headers={"WWW-Authenticate": "Bearer"})
    return HttpResponse(generate_latest(SiteCollector()), content_type=CONTENT_TYPE_PLAIN_0_0_4)
