"""Living knowledge files in which every line leads to its exact quote."""
