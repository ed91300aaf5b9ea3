"""What the writer and the reader of our own logs must agree on."""

LOG_FORMAT = "hanoi-log"
LOG_VERSION = 1  # the one that is written, and the newest that can be read
