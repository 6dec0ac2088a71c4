// As Card, on a dark wall.
Card {
    environment.clearColor: "#141828"
}
