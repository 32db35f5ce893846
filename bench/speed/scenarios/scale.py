"""Whether a move costs more when there are many matches."""

from bench.speed.options import POSTGRES, SERVERS, SQLITE, Options
from bench.speed.report import Row, number, section, verdict
from bench.speed.scenarios.large import stretches_of

MUST, AIM = 1.5, 1.1


def cost_of_many(options: Options) -> str:
    title = f"CPU per move at {options.many:,} matches over that at {options.matches:,}"
    return section(title, [_row(server, options) for server in options.among(SQLITE, POSTGRES)])


def _row(server: str, options: Options) -> Row:
    stretches = sorted(stretches_of(server, options), key=lambda stretch: stretch.ratio)
    middle = stretches[len(stretches) // 2]
    ratio, spread = middle.ratio, f"{stretches[0].ratio:.2f} to {stretches[-1].ratio:.2f}"
    return {
        "Server": SERVERS[server],
        f"µs at {options.matches:,}": number(middle.few.server_cpu),
        f"µs at {options.many:,}": number(middle.many.server_cpu),
        "Cores busy: server, generator": middle.many.cores_busy(),
        "Ratio (range)": f"{ratio:.2f} ({spread})",
        "Must": verdict(ratio, MUST, digits=1),
        "Aim": verdict(ratio, AIM, digits=1),
    }
