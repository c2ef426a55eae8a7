"""What IR means, written once for z3's terms and for Python's integers."""
