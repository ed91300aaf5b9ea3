"""The formats that only Hanoi’s logs have."""
