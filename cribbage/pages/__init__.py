"""What each page does, as plain data in and out. The widgets only draw it."""
