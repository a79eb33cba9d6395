"""The report on 100,000 tasks in 1,000 domains, in headless Chromium: python benchmarks/report.py [PAGE.html]

The snapshot is 100 service tasks of shop, read again for each domain under new ids. It needs selenium and chromedriver.
"""

import os
import resource
import shutil
import sys
import tempfile
import time
from pathlib import Path

from selenium import webdriver

import taskloom
from taskloom.report import write_report
from taskloom.snapshot import Snapshot

SEARCHES = ("split:train goal:return", "postcode", "%22gift card%22 -refund", "no-such-words")
_SEARCH = """const [query, done] = arguments;
addEventListener("hashchange", () => done(document.getElementById("count").textContent), {once: true});
location.hash = `#tasks?q=${query}`;"""


class Repeated(Snapshot):
    """A snapshot of one domain, as if it had been drawn for many."""

    def __init__(self, small, domains):
        [self._name], self._small, manifest = small.manifest.domains, small, small.manifest
        names = [f"{self._name}{number}" for number in range(domains)]
        shards = [
            shard.model_copy(
                update={
                    "path": f"{name}:{shard.path}",
                    "domains": (name,),
                    "series": {series.replace(self._name, name, 1): span for series, span in shard.series.items()},
                }
            )
            for name in names
            for shard in manifest.shards
        ]
        counts = [count.model_copy(update={"domain": name}) for name in names for count in manifest.counts]
        slots = dict.fromkeys(names, manifest.audit.closed_slots[self._name])
        update = {
            "shards": shards,
            "counts": counts,
            "audit": manifest.audit.model_copy(update={"closed_slots": slots}),
        }
        update["domains"] = dict.fromkeys(names, manifest.domains[self._name])
        super().__init__(small.path, manifest.model_copy(update=update))

    def read(self, name):
        domain, _, path = name.partition(":")
        data = self._small.read(path)
        for field in ('"id":"{}-', '"twin":"{}-', '"domain":"{}"'):
            data = data.replace(field.format(self._name).encode(), field.format(domain).encode())
        return data

    def domain(self, name):
        return self._small.domain(self._name)

    def world(self, id):
        return self._small.world(id)


def browse(page, profile):
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium") or shutil.which("google-chrome")
    flags = ["--headless", "--host-resolver-rules=MAP * ~NOTFOUND"]
    for flag in (*flags, f"--user-data-dir={profile}", *["--no-sandbox"] * (os.geteuid() == 0)):
        options.add_argument(flag)
    with webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver"))) as driver:
        driver.execute_cdp_cmd("Performance.enable", {})
        driver.get(f"{page.as_uri()}#tasks")
        end = time.monotonic() + 300
        while not driver.find_elements("css selector", "#task h2") and time.monotonic() < end:
            time.sleep(0.2)
        cpu, heap = measured(driver)
        print(f"opening, up to the first task: {cpu:.1f} s of CPU, {heap / 1e6:.0f} MB of heap")
        for query in SEARCHES:
            start, count = measured(driver)[0], driver.execute_async_script(_SEARCH, query)
            print(f"search for {query}: {(measured(driver)[0] - start) * 1000:.0f} ms of CPU, {count}")


def measured(driver):
    """The CPU time of the page's main thread so far, and the size of its heap."""
    metrics = {one["name"]: one["value"] for one in driver.execute_cdp_cmd("Performance.getMetrics", {})["metrics"]}
    return metrics["ThreadTime"], metrics["JSHeapUsedSize"]


def main():
    with tempfile.TemporaryDirectory() as folder:
        page = Path(sys.argv[1] if sys.argv[1:] else f"{folder}/report.html").resolve()
        small = taskloom.generate(["shop"], kinds=["service"], train=100, eval=0, seed=2, formats=[], out=f"{folder}/s")
        start = time.process_time()
        write_report(Repeated(small, 1000), page)
        took, peak = time.process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000
        print(f"writing: {took:.0f} s of CPU, {peak:.0f} MB of memory, a page of {page.stat().st_size / 1e6:.0f} MB")
        browse(page, f"{folder}/profile")


if __name__ == "__main__":
    main()
