"""What tests call: outcomes, marks, raises, warns and approx."""
