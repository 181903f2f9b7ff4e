"""Device profiles, as clinfo prints them and as people save and write them."""

import json

import pytest

import mapdb
from mapdb.devices.profiles import device_named
from mapdb.spirv.module import version_text

DEVICE = """\
  Device Name                                     {name}
  Device Vendor                                   Acme
  Device Version                                  OpenCL 3.0 Acme
  Device OpenCL C Version                         OpenCL C 1.2
  Device OpenCL C features                        __opencl_c_int64                     0xc00000 (3.0.0)
                                                  __opencl_c_3d_image_writes           0xc00000 (3.0.0)
  Device Profile                                  FULL_PROFILE
  Max sub-groups per work group                   0
  Double-precision Floating-point support         (n/a)
  Address bits                                    64, Little-Endian
  Atomic memory capabilities                      relaxed, work-group scope, device scope
  Atomic fence capabilities                       relaxed, acquire/release, work-group scope
  Image support                                   Yes
  Pipe support                                    No
  Execution capabilities
    IL version                                    SPIR-V_1.0 SPIR-V_1.2
  Device Extensions                               cl_khr_il_program {extension}
  Device Extensions with Version                  cl_khr_il_program                    0x400000 (1.0.0)
"""
FIRST = DEVICE.format(name="Acme GPU", extension="cl_khr_fp16")
HEAD = "Number of platforms     1\n  Platform Name     Acme\nNumber of devices     {}\n"
TAIL = "\nNULL platform behavior\n    Device Name                                   Acme GPU\n"
TEXT = HEAD.format(1) + FIRST + TAIL
TWO = HEAD.format(2) + FIRST + "\n" + DEVICE.format(name="Acme CPU", extension="cl_khr_fp64") + TAIL
ANSWERS = {
    "CL_DEVICE_NAME": "Acme GPU",
    "CL_DEVICE_VERSION": "OpenCL 3.0 Acme",
    "CL_DEVICE_PROFILE": "FULL_PROFILE",
    "CL_DEVICE_OPENCL_C_FEATURES": {"__opencl_c_int64": {"raw": 1}, "__opencl_c_3d_image_writes": {"raw": 1}},
    "CL_DEVICE_DOUBLE_FP_CONFIG": {"raw": 0, "config": []},
    "CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES": {"raw": 32, "capabilities": ["CL_DEVICE_ATOMIC_SCOPE_DEVICE"]},
    "CL_DEVICE_IMAGE_SUPPORT": True,
    "CL_DEVICE_PIPE_SUPPORT": False,
    "CL_DEVICE_IL_VERSION": "SPIR-V_1.0 SPIR-V_1.2",
    "CL_DEVICE_EXTENSIONS": "cl_khr_il_program cl_khr_fp16",
}
JSON = json.dumps({"platforms": [{}], "devices": [{"online": [ANSWERS]}]}, indent=1)
RAW = """#PLATFORMS   1
[A/*]  #DEVICES   1
[A/0]    CL_DEVICE_NAME   Acme GPU
[A/0]    CL_DEVICE_VERSION   OpenCL 3.0 Acme
[A/0]    CL_DEVICE_OPENCL_C_FEATURES   __opencl_c_int64:0xc00000 __opencl_c_3d_image_writes:0xc00000
[A/0]    CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES   CL_DEVICE_ATOMIC_ORDER_RELAXED | CL_DEVICE_ATOMIC_SCOPE_DEVICE
[A/0]    CL_DEVICE_IMAGE_SUPPORT   CL_TRUE
[A/0]    CL_DEVICE_PIPE_SUPPORT   CL_FALSE
[A/0]    CL_DEVICE_IL_VERSION   SPIR-V_1.0 SPIR-V_1.2
[A/0]    CL_DEVICE_EXTENSIONS   cl_khr_il_program cl_khr_fp16
"""
YAML = """name: Acme GPU
opencl: 3.0
spirv: 1.2
extensions: cl_khr_fp16
features: [__opencl_c_images, __opencl_c_3d_image_writes, __opencl_c_atomic_scope_device]
"""
HAS = [
    "cl_khr_fp16",
    *(f"__opencl_c_{name}" for name in ("int64", "images", "3d_image_writes", "atomic_scope_device")),
]
LACKS = [
    "cl_khr_fp64",
    "fence_order_seq_cst",
    *(f"__opencl_c_{name}" for name in ("fp64", "pipes", "subgroups")),
]
SAVINGS = {
    "plain": str.encode,
    "by Notepad": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "with returns alone": lambda text: text.replace("\n", "\r").encode(),
    "by PowerShell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
}


@pytest.fixture
def saved(tmp_path):
    def save(content):
        path = tmp_path / "my device"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return str(path)

    return save


def assert_is_the_gpu(device):
    assert (device.name, device.opencl, version_text(device.spirv)) == ("Acme GPU", "3.0", "1.2")
    assert {name: device.has(name) for name in HAS + LACKS} == dict.fromkeys(HAS, True) | dict.fromkeys(
        LACKS, False
    )


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("text", [TEXT, JSON, RAW, YAML], ids=["text", "json", "raw", "yaml"])
def test_every_form_says_the_same(saved, text, saving):
    assert_is_the_gpu(device_named(saved(SAVINGS[saving](text))))


@pytest.mark.parametrize(
    "text",
    [
        f"$ clinfo\nWARNING: no display\n{TEXT}$ ",
        f"$ clinfo --json\nWARNING: no display\n{JSON}\n$ ",
        FIRST,
        TEXT.replace("  ", "\xa0 "),
        "\n".join(" ".join(line.split()) for line in TEXT.splitlines()),
        TEXT.replace(" cl_khr_fp16", "\ncl_khr_fp16"),
    ],
    ids=["session", "json session", "one device", "from a web page", "spaces squeezed", "wrapped"],
)
def test_pasted_output_is_read(saved, text):
    assert_is_the_gpu(device_named(saved(text)))


def test_one_of_several_devices_is_chosen_by_number_or_name(saved):
    path = saved(TWO)
    assert_is_the_gpu(device_named(f"{path}#1"))
    assert device_named(f"{path}#cpu").has("cl_khr_fp64")
    for choice in ("", "#3", "#Acme"):
        with pytest.raises(mapdb.OptionError, match="#1 Acme GPU; #2 Acme CPU"):
            device_named(path + choice)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "it is empty"),
        (TEXT[: TEXT.index("  Pipe")], "cut off"),
        (TEXT[: TEXT.index("fp16")], "cut off in the list"),
        (TEXT[: TEXT.index(" cl_khr_fp16")] + "\n", "cut off in the list"),
        (TWO[: TWO.index("\n  Device Name                                     Acme CPU")], "cut off"),
        (JSON[:200], "cut off"),
        (JSON.replace("true", "yes"), "JSON is damaged"),
        ("Number of platforms     0\n", "lists no device"),
        ("Platform #0: Acme\n `-- Device #0: Acme GPU\n", "clinfo -l"),
        ("Number of platforms:     1\n  Platform Name:   AMD\n", "AMD's program"),
        ('{"VkPhysicalDeviceProperties": {}}', "not a device profile"),
        (b"\x03\x02\x23\x07\x00\x00\x01\x00", "not a device profile"),
        (YAML.replace("spirv: 1.2", ""), "the key 'spirv' is missing"),
        (YAML.replace("extensions", "extension"), "my device:4: unknown key 'extension'"),
        (YAML.replace("cl_khr_fp16", "fp16"), "did you mean cl_khr_fp16"),
        (YAML[:-20], "not valid YAML"),
    ],
)
def test_a_bad_profile_gets_its_cause(saved, content, cause):
    with pytest.raises(mapdb.InputError, match=cause):
        device_named(saved(content))


def test_a_misspelt_minimum_lists_the_real_ones():
    with pytest.raises(mapdb.OptionError, match=r"opencl1\.2, opencl2\.0"):
        device_named("opencl12")


def test_what_a_profile_leaves_out_is_unknown(saved):
    device = device_named(saved("opencl: 3.0\nspirv: 1.0\nextensions: [cl_khr_kernel_clock]"))
    assert (device.has("__opencl_c_images"), device.has("cl_khr_fp16")) == (None, False)
    assert device.has("__opencl_c_kernel_clock_scope_device") is None
