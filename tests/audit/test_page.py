"""The page of `mapdb audit --html`, in headless Chromium."""

import html
import json
import os
import re

from support import tools
from support.commands import invoke

MARKUP = "</td></script><img src=x onerror=document.title=1>{{ 7 * 7 }}"
OFFLINE = (
    *("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
)
PROBE = """<script>
function shown(words) {
  search.value = words;
  search.dispatchEvent(new Event("input"));
  return rows.filter(row => row.offsetHeight).map(row => row.cells[0].firstChild.firstChild.textContent);
}
const bar = [...document.querySelectorAll(".chart tr")].find(row => row.cells[0].textContent == "Common");
document.body.textContent = JSON.stringify({
  title: document.title,
  images: document.images.length,
  widths: [...bar.querySelectorAll("span")].map(part => part.offsetWidth),
  everything: shown("").length,
  byInstruction: shown("OpControlBarrier work_group"),
  bySymbol: shown("_Z3absDv4_i"),
  byMarkup: shown("script><img"),
  nothing: shown("no such thing"),
});
</script>"""


def test_the_page_draws_searches_and_keeps_text_as_text(tmp_path):
    row = "{cl: 'float mine(float x)', spv: std.sin(x), only: forward}"
    (tmp_path / "mine.yaml").write_text(f"format: 1\nchapter: '{MARKUP}'\nbuiltins: [{row}]")
    page = tmp_path / "audit.html"
    report = json.loads(invoke("audit", "--tables", tmp_path, "--html", page, "--format=json").stdout)
    text = page.read_text("utf-8")
    assert not re.search(r"""(src|href)=["'](?!#)|url\(|@import""", text)
    assert "amd_bfe(int, uint, uint)" in text

    page.write_text(text.replace("</body>", f"{PROBE}</body>"), "utf-8")
    as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    profile = f"--user-data-dir={tmp_path / 'profile'}"
    dom = tools.run("chromium", *OFFLINE, *as_root, profile, "--dump-dom", page.as_uri()).decode()
    seen = json.loads(html.unescape(re.search(r"<body>(.*?)</body>", dom, re.DOTALL)[1]))

    assert (seen["title"], seen["images"]) == ("mapdb audit", 0)
    (common,) = [row for row in report["coverage"] if (row["by"], row["group"]) == ("chapter", "Common")]
    assert abs(seen["widths"][0] / sum(seen["widths"]) - common["both_ways"] / common["total"]) < 0.02
    assert seen["everything"] > 1000
    assert set(seen["byInstruction"]) == {"work_group_barrier"}
    assert (seen["bySymbol"], seen["byMarkup"], seen["nothing"]) == (["abs"], ["mine"], [])


def test_a_modules_audit_has_a_page_too(tmp_path):
    invoke("audit", tools.ROOT / "examples/acme.ll", "--html", tmp_path / "audit.html")
    assert "<td>acme_hamming(uint, uint)</td>" in (tmp_path / "audit.html").read_text("utf-8")
