"""The simulator. It needs the extra `sim`, so nothing imports it until it is called."""
