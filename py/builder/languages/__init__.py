"""The catalogues: extracted, checked and compiled with Babel, which only the build has."""
