"""What a review needs to know of Warbands, with any set."""
