import { expect, test } from "vitest";
import { postsIn } from "../../../test/files.js";

const firstText = async (content) => (await postsIn("a.csv", content))[0].text;

test.each([
  "title,review\nAmazing Perfect Kettle,It leaks\nLord of the Toasters,It burns\n",
  "title,stars,text\nAmazing Perfect Kettle 1.7 l,1,It leaks\nHappy Mug,2,It chips\n",
  "title,price,body\nAmazing kettle,19,It leaks\nHappy mug,4,It chips\n",
  "product_id,title,rating,text\n1,Amazing kettle,1,It leaks\n2,Happy mug,1,It chips\n",
  "text,asin,title\nIt leaks,1,Amazing kettle\nIt hums,1,Amazing kettle\nIt chips,2,Happy mug\n",
  "title,comment\nMy best day ever,It leaks\nHow to boil water,It burns\n",
  "post_title,comment_text\nMy best day ever,It leaks\nHow to boil water,It burns\n",
  "title,review_title,review_text\nAmazing kettle,,It leaks\nHappy mug,Bad,It chips\n",
])("a title that names the thing is not read: %j", async (content) => {
  expect(await firstText(content)).toBe("It leaks");
});

test.each([
  "title,review\nNever again,It leaks\nLove It,It hums\n",
  "rating,title,text,asin\n1,Never again,It leaks,1\n5,Five Stars,It hums,2\n",
  "sku,title,rating,text\n1,Never again,1,It leaks\n1,Five Stars,5,It hums\n",
  "product_name,price,title,text\nKettle,19,Never again,It leaks\nMug,4,Five Stars,It hums\n",
  "title,review_title,review_text\nAmazing kettle,Never again,It leaks\nHappy mug,Bad,It chips\n",
])("a post's own title is read above it: %j", async (content) => {
  expect(await firstText(content)).toBe("Never again\nIt leaks");
});
