fn main(){sudokubook::lab::main()}
