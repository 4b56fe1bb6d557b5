/// Many short rows in one allocation, in compressed sparse row (CSR) layout.
pub(crate) struct JaggedArray<T> {
    offsets: Vec<u32>,
    items: Vec<T>,
}

impl<T> Default for JaggedArray<T> {
    fn default() -> Self {
        JaggedArray { offsets: vec![0], items: Vec::new() }
    }
}

impl<T: Copy + Default> JaggedArray<T> {
    pub fn len(&self) -> usize {
        self.offsets.len() - 1
    }

    pub fn reserve(&mut self, row_count: usize, item_count: usize) {
        self.offsets.reserve(row_count);
        self.items.reserve(item_count);
    }

    pub fn push(&mut self, row: impl IntoIterator<Item = T>) {
        self.items.extend(row);
        self.offsets.push(self.items.len() as u32);
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> &[T] {
        &self.items[self.offsets[index] as usize..self.offsets[index + 1] as usize]
    }

    /// The items of all rows, concatenated.
    pub fn items_mut(&mut self) -> &mut [T] {
        &mut self.items
    }

    /// Builds `row_count` rows by counting sort. `add_entries` is called twice, and must add the same entries both
    /// times. Each row keeps their order.
    #[inline(always)]
    pub fn from_entries(row_count: usize, add_entries: impl Fn(&mut JaggedArrayBuilder<T>)) -> Self {
        let mut builder = JaggedArrayBuilder { cursors: vec![0; row_count + 2], items: None };
        add_entries(&mut builder);
        for index in 2..row_count + 2 {
            builder.cursors[index] += builder.cursors[index - 1];
        }
        builder.items = Some(vec![T::default(); builder.cursors[row_count + 1] as usize]);
        add_entries(&mut builder);
        builder.cursors.pop();
        JaggedArray { offsets: builder.cursors, items: builder.items.unwrap_or_default() }
    }
}

/// Counts each row's entries in the first pass, and stores them in the second.
pub(crate) struct JaggedArrayBuilder<T> {
    cursors: Vec<u32>,
    items: Option<Vec<T>>,
}

impl<T> JaggedArrayBuilder<T> {
    #[inline(always)]
    pub fn add(&mut self, row: u32, item: T) {
        let Some(items) = &mut self.items else { return self.cursors[row as usize + 2] += 1 };
        let cursor = &mut self.cursors[row as usize + 1];
        items[*cursor as usize] = item;
        *cursor += 1;
    }
}
