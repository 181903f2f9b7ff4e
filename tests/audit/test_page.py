"""The page of `mapdb audit --html`, in headless Chromium, against `mapdb query` and `mapdb demangle`."""

import html
import json
import os
import re

import pytest

import mapdb
from mapdb.lookup import answering
from mapdb.lookup.store import Store
from mapdb.tables.sources import Sources
from support import tools
from support.commands import invoke

MARKUP = "</td></script><img src=x onerror=document.title=1>{{ 7 * 7 }}"
OFFLINE = (
    *("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
)
# The page stands in a frame of a phone's width, which is narrower than Chromium's window can be.
FRAME = """<iframe src="{}" width="390" height="800"></iframe>
<script>onmessage = event => document.body.textContent = JSON.stringify(event.data)</script>"""
HELPERS = """
const all = selector => [...document.querySelectorAll(selector)];
const texts = selector => all(selector).map(each => each.textContent);
function type(term) {
  searchBox.value = term;
  searchBox.dispatchEvent(new Event("input"));
  return document.getElementById("builtins").innerText;
}
function answered(term) {
  const answer = new Answer(term);
  const sorted = items => [...new Set(items)].sort();
  const symbols = [...answer.overloads].map(each => each.symbol);
  return [answer.found, sorted(symbols), sorted(answer.entries.map(each => each.name))];
}
"""
TERMS = [
    *(
        "sqrt",
        "sqrt float4",
        "max uint uint",
        "max(uint, uint)",
        "max(unsigned int a, unsigned int b);",
        "fabs(int)",
    ),
    *(
        "float4 fract(float4 x, __global float4 *whole)",
        "vload4(size_t, const global float *)",
        "get_work_dim()",
    ),
    *(
        "read_imagef(image2d_t, sampler_t, int2)",
        "barrier(cl_mem_fence_flags)",
        "read_pipe",
        "convert_*4_sat",
    ),
    *(
        "_Z3maxjj",
        "`_Z3maxjj'",
        "undefined reference to '_Z3maxjj'",
        "@_Z3maxjj",
        "_Z6vload4jPU3AS1Kf",
        "_Z3max*",
    ),
    *("_Z15get_image_width16ocl_image2darray", "_Z10atomic_addPU3AS1ii", "_Z3foo", "_Z3fooi", "amd_bfe"),
    *(
        "undefined symbol: sqrt(float vector[4])",
        "_Z7amd_bfejjj",
        "OpAll",
        "opall",
        "All",
        "156",
        "0x9c",
        "std.fabs",
    ),
    *(
        "GlobalInvocationId",
        "BuiltInWorkDim",
        "__spirv_ocl_fabs",
        "_Z25__spirv_ConvertFToU_Ruintf",
        "Scope.Subgroup",
    ),
    *(
        "Int64Atomics",
        "cl_khr_3d_image_writes",
        "__opencl_c_pipes",
        "cl_ext_float_atomics",
        "cl_khr_icd",
        "cl_amd_*",
    ),
    *("SPV_INTEL_subgroups", "SPV_KHR_integer_dot_product", "SPV_INTEL_fpga_reg", "fadd", "llvm.sqrt.f32"),
    *(
        "icmp slt",
        "__builtin_IB_get_image_width",
        "llvm.genx.GenISA.ldptr",
        "sampleLptr",
        "reqd_work_group_size",
        "no such thing",
        "read_imgef",
        "constructor",
    ),
]


def in_browser(page, script, address=""):
    """The value of a script that runs once the page has loaded."""
    probed, frame = page.with_name("probed.html"), page.with_name("frame.html")
    probe = f"<script>{HELPERS} parent.postMessage({script}, '*')</script></body>"
    probed.write_text(page.read_text("utf-8").replace("</body>", probe), "utf-8")
    frame.write_text(FRAME.format(probed.name + address))
    as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    flags = [*OFFLINE, *as_root, f"--user-data-dir={page.parent / 'profile'}", "--virtual-time-budget=9000"]
    dom = tools.run("chromium", *flags, "--dump-dom", frame.as_uri()).decode()
    return json.loads(html.unescape(re.search(r"<body>(.*?)</body>", dom, re.DOTALL)[1]))


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    page = tmp_path_factory.mktemp("page") / "audit.html"
    invoke("audit", "--html", page)
    assert not re.search(r"""(src|href)=["'](?!#)|url\(|@import""", page.read_text("utf-8"))
    return page


def queried(term):
    answer = answering.answer(term, [], "llvm22", example=False, most_rules_tried=0)
    symbols = {each.symbol for mapping in answer.mappings for each in mapping.overloads}
    return [answer.found, sorted(symbols), sorted({entry.name for entry in answer.entries})]


def test_the_search_answers_as_query_does_and_reads_every_symbol_as_demangle_does(whole):
    script = (
        f"[{json.dumps(TERMS)}.map(answered), allOverloads.map(each => [each.symbol, demangle(each.symbol)])]"
    )
    answers, signatures = in_browser(whole, script)
    assert dict(zip(TERMS, answers, strict=True)) == {term: queried(term) for term in TERMS}
    read = {symbol: f"{each['name']}({', '.join(each['parameters'])})" for symbol, each in signatures if each}
    mangled = Store(Sources()).texts("SELECT symbol FROM overload WHERE symbol GLOB '_Z*'")
    assert read == {symbol: mapdb.demangle(symbol) for symbol in mangled}


def test_a_link_opens_its_overload_and_nothing_is_cut_on_a_phone(whole):
    script = """{
      linked: [texts(".overload .signature"), texts(".overload .symbol"), texts(".overload button")],
      double: type("isless(double, double)"),
      address: location.hash,
      missed: type("read_imgef"),
      kept: type("amd_bfe"),
      instruction: (type("OpAll"), texts(".builtin .name")),
      cut: (type("read_imagef"), all(".number, .overload td")
        .filter(each => each.scrollWidth > each.clientWidth || each.getBoundingClientRect().right > 390)
        .length),
      overflow: document.documentElement.scrollWidth > innerWidth,
      headings: [all(".chart").length, all(".chart thead").length, all(".legend dd").length],
      extensions: texts(".extensions tr").filter(each => /^(cl_khr_fp64|cl_amd_media_ops)[^2]/.test(each)),
    }"""
    seen = in_browser(whole, script, "#q=_Z3maxjj")
    assert seen["linked"] == [["uint max(uint, uint)"], ["_Z3maxjj"], ["copy"]]
    assert all(text in seen["double"] for text in ("Float64", "cl_khr_fp64", "plain LLVM (fcmp"))
    assert seen["address"] == "#q=isless(double%2C%20double)"
    assert "Did you mean" in seen["missed"] and "read_imagef" in seen["missed"]
    assert "SPIR-V has no instructions for AMD's media operations" in seen["kept"]
    assert seen["instruction"] == ["all"]
    assert (seen["cut"], seen["overflow"], seen["headings"]) == (0, False, [5, 5, 5])
    assert "stay imports" in seen["extensions"][0]


def test_only_narrows_the_page_and_a_users_text_stays_text(tmp_path):
    row = "{cl: 'float sin_of_mine(float x)', spv: std.sin(x), only: forward}"
    (tmp_path / "mine.yaml").write_text(f"format: 1\nchapter: &x '{MARKUP}'\nsection: *x\nbuiltins: [{row}]")
    invoke("audit", "--tables", tmp_path / "mine.yaml", "--only=sin*", "--html", tmp_path / "audit.html")
    script = "[texts('.builtin .name'), type('sin_of_mine'), document.title, document.images.length]"
    names, mine, title, images = in_browser(tmp_path / "audit.html", script)
    assert sorted(names) == ["sin", "sin_of_mine(float)", "sincos", "sinh", "sinpi"]
    assert MARKUP in mine
    assert (title, images) == ("OpenCL C builtins in SPIR-V", 0)


def test_gaps_lists_each_gap_once(tmp_path):
    invoke("audit", "--gaps", "--html", tmp_path / "audit.html")
    assert (tmp_path / "audit.html").read_text("utf-8").count(">amd_bfe(int, uint, uint)<") == 1


def test_a_modules_page_has_its_verdict_and_only_its_builtins(tmp_path):
    page = tmp_path / "audit.html"
    invoke("audit", tools.ROOT / "examples/blur.ll", "--device=opencl1.2", "--html", page, status=1)
    title, verdicts, text, names = in_browser(
        page, "[document.title, texts('.runs-no'), document.body.innerText, texts('.builtin .name')]"
    )
    assert title.endswith("blur.ll")
    assert verdicts and "__opencl_c_images" in text
    assert "read_imagef(read_only image2d_t, sampler_t, int2)" in names
    assert len(names) < 10
