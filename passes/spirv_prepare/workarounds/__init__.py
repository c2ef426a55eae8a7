"""What only a driver needs. Each is left out when that driver is no consumer."""
