"""The real programs that are measured, from Debian's packages."""

import subprocess
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

HOW_TO_GET = """\
To make the corpus on Debian 12, without installing its packages:

  apt-get download darktable hashcat-data libclc-15
  for package in darktable_*.deb hashcat-data_*.deb libclc-15_*.deb; do dpkg -x $package corpus; done
  pip install --no-deps --target corpus dpnp
"""
# What hashcat itself defines when it builds this kernel.
_HASHCAT_MACROS = (
    *("KERNEL_STATIC", "INCLUDE_PATH=.", "XM2S(x)=#x", "M2S(x)=XM2S(x)", "VECT_SIZE=1"),
    *("DGST_R0=0", "DGST_R1=3", "DGST_R2=2", "DGST_R3=1", "DGST_ELEM=4"),
    *("VENDOR_ID=64", "DEVICE_TYPE=2", "LOCAL_MEM_TYPE=2"),
)


class Corpus:
    """Unoptimised bitcode from clang 15, which all three translators read."""

    def __init__(self, root: Path, clang: str, folder: Path) -> None:
        self._clang = clang
        self._folder = folder
        self.libclc = root / "usr/lib/clc/spirv64-mesa3d-.spv"
        hashcat = root / "usr/share/hashcat/OpenCL/m00900_a1-optimized.cl"
        darktable = sorted((root / "usr/share/darktable/kernels").glob("*.cl"))
        if not (darktable and hashcat.exists() and self.libclc.exists()):
            raise SystemExit(f"{root} lacks darktable, hashcat or libclc.\n{HOW_TO_GET}")
        self.hashcat = self._compiled(hashcat, _HASHCAT_MACROS)
        with ThreadPoolExecutor() as pool:
            self.darktable = list(pool.map(partial(self._compiled, macros=()), darktable))
        self.sharpen = folder / "sharpen.bc"
        self.described = self._compiled(darktable[0].with_name("basic.cl"), (), debug=True)
        self.short = self._compiled(Path(__file__).with_name("short.cl"), ())

    def _compiled(self, source: Path, macros: tuple[str, ...], debug: bool = False) -> Path:
        bitcode = self._folder / f"{source.stem}{'-g' if debug else ''}.bc"
        flags = ["-c", "-emit-llvm", "--target=spir64", "-cl-std=CL1.2", "-O0", "-w", f"-I{source.parent}"]
        flags += ["-g"] if debug else []
        defines = [f"-D{macro}" for macro in macros]
        subprocess.run([self._clang, *flags, *defines, source, "-o", bitcode], check=True)
        return bitcode
