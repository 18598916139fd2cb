import { messages } from "./messages.js";

export async function profile(userOf, token) {
  var user = await userOf(token);
  if (user == null) return messages.signIn;
  return messages.welcome + user.name;
}

export async function orders(userOf, token, fetchOrder) {
  var user = await userOf(token);
  if (user == null) return [];
  var found = [];
  for (var id of user.orders) found.push(await fetchOrder(id));
  return found;
}

export function averagePrice(prices) {
  if (prices.length == 0) return 0;
  var total = 0;
  for (var price of prices) total += price;
  return total / prices.length;
}
