"""How much a class, and one file in it, may hold."""

MB = 1_000_000

# Past these, the class is refused. Litter is not counted, nor the size of what stays packed.
MAX_ENTRIES = 50_000
MAX_TOTAL_BYTES = 2_000 * MB
MAX_INDEX_BYTES = 30 * MB

# Past these, the row of the source file, the folder or the inner zip says so.
MAX_FILE_BYTES = 2 * MB
MAX_INNER_ZIP_BYTES = 300 * MB
MAX_INNER_ZIP_ENTRIES = 5_000
MAX_FOLDER_DEPTH = 16
MAX_ZIP_DEPTH = 3

# A longer name is cut short.
MAX_NAME_BYTES = 120
