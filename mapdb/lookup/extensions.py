"""What the database says of an OpenCL extension or feature, or of a SPIR-V extension."""

from sqlite3 import Row

from mapdb.lookup.store import Store

HOST_NOTE = "{} is an extension of the host API, and changes nothing in a SPIR-V module."
# An overload belongs to a feature by its row, by what it needs of a device, or by needing one of its parts.
OF_FEATURE = """
    opencl_extension = ?1 OR id IN (SELECT overload_id FROM overload_needs WHERE kind = 'opencl'
        AND need IN (SELECT name FROM opencl_features WHERE ?1 IN (name, part_of)))"""


def feature_note(feature: Row) -> str:
    kind = "an OpenCL extension" if feature["name"].startswith("cl") else "an optional feature"
    sentences = [f"{feature['name']} is {kind}: {feature['about']}"]
    if feature["part_of"]:
        sentences.append(f"It goes with {feature['part_of']}.")
    if feature["core_in"]:
        sentences.append(f"Every device of OpenCL {feature['core_in']} has it.")
    if feature["allows"]:
        sentences.append(f"It allows {feature['allows']}.")
    return " ".join(sentences)


def spirv_extension_note(extension: Row) -> str:
    about = f": {extension['about']}" if extension["about"] else "."
    sentences = [f"{extension['name']} is a SPIR-V extension{about}"]
    if extension["offered_by"]:
        sentences.append(f"An OpenCL device offers it through {extension['offered_by']}.")
    return " ".join(sentences)


def host_extensions(store: Store, glob: str) -> list[str]:
    return store.texts("SELECT key FROM correspondences WHERE name = 'host_extensions' AND key GLOB ?", glob)
