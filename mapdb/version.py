"""The version of mapdb."""

VERSION = "0.1.0"
