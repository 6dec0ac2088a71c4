# cmake/Python.cmake writes this module, beside the other files that it installs.
VERSION: str
QT_VERSION: str
