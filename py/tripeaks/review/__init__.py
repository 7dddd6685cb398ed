"""After a game: could it have been won, and was a loss bad luck or a mistake?"""
