package physics

// A grid is a short cut into a tree, for small areas. Each cell lists the
// leaves within a cell's width of it, so an area needs only the cell of its
// middle. It finds what the tree finds, in the same order.
type grid struct {
	*tree
	left, bottom, cell float32
	columns, rows      int
	starts             []int32 // where each cell's leaves begin, and then their end
	leaves             []node
}

// newGrid needs a tree whose items are the places of its leaves.
func newGrid(t *tree) grid {
	all, items := t.nodes[0].bounds, float32(len(t.leaves))
	across, up := all.right-all.left, all.top-all.bottom
	cell := max(sqrt(across*up/(cellsPerSegment*items)), max(across, up)/(cellsPerSegment*items), minCell)
	if !(cell < largest) {
		return grid{tree: t}
	}
	g := grid{tree: t, left: all.left - cell, bottom: all.bottom - cell, cell: cell, columns: int(across/cell) + 3, rows: int(up/cell) + 3}
	var found []int32
	for i := range g.columns * g.rows {
		middle := vec{float64(i%g.columns) + 0.5, float64(i/g.columns) + 0.5}.scale(float64(cell)).add(Point{g.left, g.bottom}.vec())
		g.starts = append(g.starts, int32(len(g.leaves)))
		found = t.find(found[:0], around(middle, float64(1.55*float64(cell)))) // with room for rounding
		for _, item := range found {
			g.leaves = append(g.leaves, t.leaves[item])
		}
		if len(g.leaves) > maxCellsPerSegment*len(t.leaves) {
			return grid{tree: t} // they are too long or too heaped to gain from it
		}
	}
	g.starts = append(g.starts, int32(len(g.leaves)))
	return g
}

// find appends the items that overlap an area.
func (g *grid) find(items []int32, area bounds) []int32 {
	x, y := (float32((area.left+area.right)*0.5)-g.left)/g.cell, (float32((area.bottom+area.top)*0.5)-g.bottom)/g.cell
	small := area.right-area.left <= 2*g.cell && area.top-area.bottom <= 2*g.cell
	if !(small && x >= 0 && y >= 0 && x < float32(g.columns) && y < float32(g.rows)) {
		return g.tree.find(items, area)
	}
	cell := int(y)*g.columns + int(x)
	leaves := g.leaves[g.starts[cell]:g.starts[cell+1]]
	for i := range leaves {
		if n := &leaves[i]; n.overlaps(&area) {
			items = append(items, n.item)
		}
	}
	return items
}
