"""The site under 30 clients at once, on loopback, for a fixed number of requests."""

import http.client
import re
import statistics
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlencode

from measure import COMMAND, row

import bda_tutor
from bda_tutor.bank.catalog import Bank

CLIENTS = 30


def _load(port: int, paths: list[str]) -> tuple[list[float], int, float]:
    """Each request's seconds, the number of errors, and the requests a second. No client pauses."""

    def client(own: list[str]) -> list[tuple[float, bool]]:
        connection, found = http.client.HTTPConnection("127.0.0.1", port, timeout=30), []
        for path in own:
            start = time.perf_counter()
            connection.request("GET", path)
            response = connection.getresponse()
            response.read()
            found.append((time.perf_counter() - start, response.status != 200))
        return found

    start = time.perf_counter()
    with ThreadPoolExecutor(CLIENTS) as pool:
        results = [result for own in pool.map(client, (paths[n::CLIENTS] for n in range(CLIENTS))) for result in own]
    return [t for t, _ in results], sum(failed for _, failed in results), len(paths) / (time.perf_counter() - start)


def site() -> None:
    ids = list(Bank().paths)
    asked = {id: next(iter(bda_tutor.solve(id).answers)) for id in ids}

    def fresh(first: int, count: int) -> list[str]:
        return [f"/problems/{ids[n % len(ids)]}?variant={n}" for n in range(first, first + count)]

    def checks(first: int, count: int) -> list[str]:
        numbers = range(first, first + count)
        return [
            f"/problems/{ids[n % len(ids)]}?{urlencode({f'a.{asked[ids[n % len(ids)]]}': f'0,{n}'})}" for n in numbers
        ]

    with subprocess.Popen([COMMAND, "serve", "--port", "0"], stderr=subprocess.PIPE, text=True) as server:
        try:
            port = int(re.search(r":(\d+)/", server.stderr.readline())[1])

            def memory() -> float:
                return int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{server.pid}/status").read_text())[1]) / 1024

            errors = _load(port, fresh(0, 200))[1]
            _, failed, rate = _load(port, fresh(200, 1500))
            row("site: fresh variants a second", f"{rate:.0f}", "50", rate >= 50)
            errors += failed + _load(port, checks(0, 200))[1]
            times, failed, _ = _load(port, checks(200, 3000))
            slow = 1000 * statistics.quantiles(times, n=20)[-1]
            row("site: an answer checked, 95th percentile", f"{slow:.0f} ms", "100 ms", slow < 100)
            sizes = [memory()]
            for start in (10_000, 20_000):
                failed += _load(port, fresh(start, 1500) + checks(start, 3500))[1]
                sizes.append(memory())
            figure = " → ".join(f"{size:.0f}" for size in sizes)
            row("site: memory over 10,000 more requests", f"{figure} MB", "flat", sizes[-1] < 1.1 * sizes[0])
            row("site: errors", str(errors + failed), "0", not errors + failed)
        finally:
            server.terminate()
