mod puzzles;
mod review;
mod words;
