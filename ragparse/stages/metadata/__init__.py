"""What a page says about itself: its title, description, language, author, date and site."""
