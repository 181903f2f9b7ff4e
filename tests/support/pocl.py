"""Runs SPIR-V kernels on PoCL's CPU device. A test that needs it is skipped where it is missing."""

import functools
import os
import tempfile
import warnings

import numpy as np

from support import tools


@functools.cache
def _opencl():
    """pyopencl, a queue, and the folder of PoCL's cache, which lasts as long as this is kept."""
    vendors = tools.TOOLS / "pocl/etc/OpenCL/vendors"
    if vendors.is_dir():
        os.environ["OCL_ICD_VENDORS"] = str(vendors)
    cache = tempfile.TemporaryDirectory(prefix="pocl-")
    os.environ.update(POCL_DEVICES="cpu", POCL_CACHE_DIR=cache.name, PYOPENCL_NO_CACHE="1")
    try:
        import pyopencl as cl
    except ImportError:
        tools.missing("pyopencl")
    try:
        platforms = [platform for platform in cl.get_platforms() if "Portable" in platform.name]
    except cl.Error:
        platforms = []
    devices = [device for each in platforms for device in each.get_devices() if "SPIR-V" in device.il_version]
    if not devices:
        tools.missing("PoCL with SPIR-V support")
    return cl, cl.CommandQueue(cl.Context(devices[:1])), cache


def build(program, options=()):
    """Builds SPIR-V bytes, or OpenCL C source, once for several calls of `run`."""
    cl, queue, _ = _opencl()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", cl.CompilerWarning)
        return cl.Program(queue.context, program).build(list(options))


def run(program, kernel, *arguments, size=1, local=None):
    """Runs a kernel, and gives what each array argument holds afterwards. The arrays are left as they were.

    `program` is SPIR-V, source or a built program. A numpy array is a buffer, a numpy scalar is itself,
    and a plain int is that many bytes of local memory.
    """
    cl, queue, _ = _opencl()
    built = program if isinstance(program, cl.Program) else build(program)
    results, values = [], []
    for argument in arguments:
        if isinstance(argument, np.ndarray):
            flags = cl.mem_flags.READ_WRITE | cl.mem_flags.COPY_HOST_PTR
            copy = argument.copy()
            values.append(cl.Buffer(queue.context, flags, hostbuf=copy))
            results.append((copy, values[-1]))
        else:
            values.append(cl.LocalMemory(argument) if isinstance(argument, int) else argument)
    cl.Kernel(built, kernel)(queue, _extent(size), local and _extent(local), *values).wait()
    for array, buffer in results:
        cl.enqueue_copy(queue, array, buffer)
    return [array for array, _ in results]


def _extent(size):
    return (size,) if isinstance(size, int) else size
