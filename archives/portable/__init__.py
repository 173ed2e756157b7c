"""The campaign archive: one ZIP that holds a whole campaign. docs/archives.md has the format."""
